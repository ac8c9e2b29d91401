import { expect, test } from "vitest";
import { redactorFor } from "../../src/hermes/secrets.ts";
import { maskSecrets } from "../../src/system/redact.ts";
import { bareUrl } from "../../src/system/url-secrets.ts";
import { scene } from "../diagnosis/support.ts";

function redactorWith(files) {
  const it = scene();
  for (const [name, text] of Object.entries(files)) it.bot.writeFile(name, text);
  return redactorFor(it.home());
}

const server = (settings) => `mcp_servers:\n  notes:\n    ${settings}`;

test.each([
  [".env", "ANYTHING=swordfish", "swordfish"],
  [".env", "\uFEFFexport smtp_pass = 'two words!' \r\n", "two words!"],
  [".env", "DB_PWD=before#after1", "before#after1"],
  [".env", "DOOR_PIN=482913", "482913"],
  [".env", "A_KEY=replaced-1\nA_KEY=current-2\n# OLD_KEY=retired-3", "replaced-1 current-2 retired-3"],
  [".env", "BLOB=/9xKq2Lm/Zr8Tt41", "/9xKq2Lm/Zr8Tt41"],
  [".env", "DATABASE_URL=postgres://app:p%40ss-w0rd@db.example.com/notes", "p@ss-w0rd"],
  [".env", "CACHE=redis://:with/slash9@db.example.com:6379/0", "with/slash9"],
  [".env", "LAB_NAME=k3j4h5g6f7d8s9a0q1", "k3j4h5g6f7d8s9a0q1"],
  [".env", "CONNECTION=Server=db;Pwd=inner-77x;", "inner-77x"],
  [".env", `BLOB='{"k":"inner-7788","list":["listed-99"]}'`, "inner-7788 listed-99"],
  [".env", 'LAB_ENV="{\\"k\\": \\"escaped-55\\"}"', "escaped-55"],
  [
    "config.yaml",
    server(`args: [--config, '{"notion":"in-arg-3344"}', '--format={"a":"joined-77"}']`),
    "in-arg-3344 joined-77",
  ],
  [
    "config.yaml",
    server(`env: {HEADERS: '{"X-Key":"in-env-5566","Authorization":"Bearer brr0aaa9911"}'}`),
    "in-env-5566 brr0aaa9911",
  ],
  ["config.yaml", server(`options: '{"password":"packed-11"}'`), "packed-11"],
  ["auth.json", '{"providers": {"lab": {"whatever": "odd.field.value"}}}', "odd.field.value"],
  ["config.yaml", "model: {base_url: 'https://h.example/swordfish/v1'}", "/swordfish"],
  ["config.yaml", "model: {base_url: 'https://only-a-user-7@h.example/v1#frag-ment9'}", "only-a-user-7 frag-ment9"],
  ["config.yaml", "model: {default_headers: {X-Team: Custom a1-b2-c3}}", "a1-b2-c3"],
  ["config.yaml", server("args: [-y, notes-server, --access=joined-4x, -k, Short7Flag]"), "joined-4x Short7Flag"],
  ["config.yaml", server("args: [--header, 'X-Auth: in-header-1', -e, A=in-env-22]"), "in-header-1 in-env-22"],
  ["config.yaml", server("command: notes --login swordfish"), "swordfish"],
  ["config.yaml", server("env: {NOTES: swordfish}"), "swordfish"],
  ["config.yaml", "\tbroken: [\n  X-Auth: in-header-1\n  - --key\n  - in-list-22", "in-header-1 in-list-22"],
])("%s holding %j", async (file, text, quoted) => {
  const shown = await redactorWith({ [file]: text })(quoted);
  expect(shown).toMatch(/^(?:\/?\[redacted\] ?)+$/);
});

test("a secret that Hermes cut short is masked, and a word that only begins like one is not", async () => {
  const redact = redactorWith({ ".env": "A_KEY=oldKeyCommented99\nB_KEY=openrouter-7781" });
  for (const end of ["", "…", "...", "\nnext", "')", " model=m"])
    expect(await redact(`HTTP 400: oldKeyCommen${end}`)).toBe(`HTTP 400: [redacted]${end}`);
  const ordinary = "oldKeyboard and provider=openrouter";
  expect(await redact(ordinary)).toBe(ordinary);
});

test("a variable that the settings use as a key is one, whatever it is called", async () => {
  const redact = redactorWith({
    "config.yaml": `providers: {a: {key_env: LAB_NAME}, b: {headers: {X-Id: "\${LAB_MODE}"}}}`,
    ".env": "LAB_NAME=first-one\nLAB_MODE=second-one",
  });
  expect(await redact("first-one second-one")).toBe("[redacted] [redacted]");
});

test("names, model ids, hosts and paths are left alone", async () => {
  const redact = redactorWith({
    ".env": `PICK=wren-9-preview\nVISION=acme/finch-3\nSMTP=smtp.example.com\nNOTES=/srv/my-notes\nWORK=C:\\Work\\notes
SSH_KEY=~/.ssh/id_lab\nTOKEN_LIMIT=128000\nTZ=Asia/Taipei\nTERMINAL_TIMEOUT=180000\nBOT=writer\nDATABASE_URL=postgres://reader:s3cret-pw@db.example.com/library`,
    "auth.json": '{"active_provider": "openrouter", "credential_pool": {"a": [{"last_status": "exhausted"}]}}',
    "config.yaml": `model: {default: "\${PICK}", base_url: "https://llm.example/compatible-mode/v1?api-version=2026-10-21"}
${server("args: [-y, '@acme/server-files', /srv/shared, --transport, streamable, mcp-server-time]")}
    headers: {Content-Type: application/json, X-Title: Field guide}`,
  });
  const ordinary = `wren-9-preview acme/finch-3 smtp.example.com /srv/my-notes C:\\Work\\notes Asia/Taipei 180000 writer
~/.ssh/id_lab 128000 reader db.example.com/library openrouter exhausted https://llm.example/compatible-mode/v1 2026-10-21 @acme/server-files
/srv/shared streamable mcp-server-time application/json Field guide, in the room Token: launch-2027`;
  expect(await redact(ordinary)).toBe(ordinary);
  expect(await redact("token: a8f3-k2j9-x7q1 token=launch-2027")).toBe("token: [redacted] token=[redacted]");
});

test("base URLs that differ only in a token stay different, and real ones stay whole", () => {
  const [one, other] = ["tok-one-111", "tok-two-222"].map((token) => bareUrl(`https://h.example/${token}/v1/`));
  expect(one).toMatch(/^https:\/\/h\.example\/\[redacted-\w{4}\]\/v1$/);
  expect(one).not.toBe(other);
  const real = [
    one,
    "https://generativelanguage.googleapis.com/v1beta/openai",
    "https://open.bigmodel.cn/api/coding/paas/v4",
    "https://chatgpt.com/backend-api/codex",
    "https://api.minimax.io/anthropic",
    "https://lab.openai.azure.com/openai/deployments/gpt-4o-mini",
    "http://[::1]:11434/v1",
  ];
  expect(real.map(bareUrl)).toEqual(real);
});

test("a signed token is masked wherever it starts, and a long run of its openings is left alone", () => {
  const token = "eyJhbGciOiJub25lIn0.eyJzdWIiOiJvd2wifQ.c2lnbmVk";
  const run = "eyJa-".repeat(200_000);
  expect(maskSecrets(`id-${token} ${run} ${token} eyJ-${token}`, [])).toBe(
    `id-[redacted] ${run} [redacted] [redacted]`,
  );
});
