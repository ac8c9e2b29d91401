import { describe, expect, test } from "vitest";
import { compressionTrigger } from "../../src/hermes/config/compression-trigger.ts";
import { readConfig } from "../../src/hermes/config/read-config.ts";
import { codes, scene } from "../diagnosis/support.ts";

const clean = `model:
  provider: openrouter
  default: acme/owl-2
  context_length: 128000
sessions:
  auto_prune: true
`;

function configOf(files) {
  const { bot } = scene();
  for (const [name, text] of Object.entries(files)) bot.writeFile(name, text);
  return readConfig(bot);
}

describe("config.yaml as people save it", () => {
  test.each([
    ["a BOM and CRLF", `\uFEFF${clean.replaceAll("\n", "\r\n")}`],
    ["CR alone", clean.replaceAll("\n", "\r")],
    ["quoted and grouped numbers", clean.replace("128000", '"128000"').replace("true", "yes")],
    ["YAML 1.1 numbers", clean.replace("128000", "128_000")],
    [
      "the model as a mapping",
      "model:\n  default: {provider: openrouter, model: acme/owl-2}\n  context_length: 128000\nsessions: {\nauto_prune: on}#c",
    ],
    ["an alias for the model", clean.replace("default", "name")],
    [
      "the old flat layout",
      "model: acme/owl-2\nprovider: openrouter\ncontext_length: 128000\nsessions: {auto_prune: on}",
    ],
    ["a repeated block, where the last wins", `model: old\n${clean}`],
  ])("%s", (_, text) => {
    expect(configOf({ "config.yaml": text })).toMatchObject({
      primary: { provider: "openrouter", model: "acme/owl-2", window: 128_000 },
      autoPrune: true,
      maxResumeMessages: null,
      problem: null,
    });
  });

  test.each([
    ["a tab", clean.replace("  default", "\tdefault"), /line 3/],
    ["a line with only a tab", clean.replace("sessions", "\t\nsessions"), /line 5 \(tab/],
    ["a template's placeholder", clean.replace("acme/owl-2", "{{model}}"), /line 3/],
    ["a quote left open", clean.replace("acme/owl-2", '"acme/owl-2'), /line 3/],
    ["a full-width colon", clean.replace("provider: ", "provider："), /line 2 \(full width colon/],
    ["a no-break space", clean.replace("provider: ", "provider:\u00a0"), /line 2 \(wide or unbreakable space/],
    ["a pasted code fence", `\`\`\`yaml\n${clean}\`\`\`\n`, /line 1 \(backticks/],
    ["UTF-16", Buffer.from(`\uFEFF${clean}`, "utf16le"), /UTF-8/],
    ["plain text", "just words", /name: value/],
  ])("%s is a config error that names the cause", async (_, text, cause) => {
    const it = scene();
    it.turn();
    it.bot.writeFile("config.yaml", text);
    const member = await it.member();
    expect(member.verdict).toBe("config_error");
    expect(member.nextStep.in("en")).toMatch(cause);
  });

  test("settings of the wrong shape are passed over", () => {
    const text =
      "model: [a]\nfallback_providers: 3\nproviders: x\ncustom_providers: [1, ~]\ncompression: no\nsessions: []";
    expect(configOf({ "config.yaml": text, "auth.json": "{" })).toMatchObject({
      primary: null,
      fallbacks: [],
      problem: null,
    });
  });
});

test("a custom endpoint gives the URL, window and key source, and never the key", () => {
  const config = configOf({
    "config.yaml": `model: {provider: "custom:my-lab", default: "\${MODEL}"}
custom_providers:
  - {name: My Lab, baseUrl: "https://me:hunter22@lab.example/v1/?key=abc", key_env: LAB_KEY, models: {owl: {context_length: 70000}}}`,
    ".env": Buffer.concat([Buffer.from('\uFEFFexport MODEL=owl\r\nLAB_KEY="s3cret-value" # caf'), Buffer.from([0xe9])]),
  });
  expect(config.primary).toMatchObject({
    model: "owl",
    baseUrl: "https://lab.example/v1",
    window: 70_000,
    credential: ".env LAB_KEY",
  });
  expect(JSON.stringify(config)).not.toMatch(/hunter22|s3cret|abc/);
});

test("a model id that looks like a number stays as it was written", () => {
  const text = "model: {default: 4.10, context_length: 128000}\nfallback_model: {provider: zai, model: 1e5}";
  expect(configOf({ "config.yaml": text })).toMatchObject({
    primary: { model: "4.10", window: 128_000 },
    fallbacks: [{ model: "1e5" }],
  });
});

test("Nous' reset time is read from its own file, past a key's old one", async () => {
  const route = { provider: "nous", model: "lark-1" };
  const it = scene({ config: { model: route } });
  it.turn({ route, error: "HTTP 429: slow down" });
  const reset_at = Math.round(Date.now() / 1000) + 900;
  it.bot.writeFile("rate_limits/nous.json", JSON.stringify({ reset_at }));
  it.bot.writeFile("auth.json", JSON.stringify({ credential_pool: { nous: [{ last_error_reset_at: 1e9 }] } }));
  expect(await it.member()).toMatchObject({ verdict: "rate_limited", resetAt: reset_at * 1000 });
});

test("a named profile with no sign-in of its own has the root's, and its reset time", () => {
  const { bot, root } = scene({ config: { model: { provider: "nous", default: "lark-1" } } });
  const pool = (last_error_reset_at) => JSON.stringify({ credential_pool: { nous: [{ last_error_reset_at }] } });
  root.writeFile("auth.json", pool(2e9));
  expect(readConfig(bot)).toMatchObject({ primary: { credential: "../../auth.json" }, resetTimes: [2e12] });
  bot.writeFile("auth.json", pool(null));
  expect(readConfig(bot)).toMatchObject({ primary: { credential: "auth.json" }, resetTimes: [] });
});

test("the trigger follows Hermes' floors", () => {
  const config = configOf({});
  expect([64_000, 128_000, 1_000_000].map((window) => compressionTrigger(config, window))).toEqual([
    54_400, 96_000, 256_000,
  ]);
});

test("the full route comes from Hermes' caches, and a weak chain is flagged", async () => {
  const it = scene();
  it.turn({ tokens: 80_000 });
  it.bot.writeFile(
    "config.yaml",
    `model: {provider: openrouter, default: acme/owl-2, context_length: 256K}
fallback_providers: [wren-9, {provider: deepseek, model: wren-9}, {provider: openrouter, model: "acme/owl-2:free"}]
fallback_model: {provider: DeepSeek, model: wren-9}
timezone: UTC
timezone: UTC`,
  );
  const owl = { context_length: 400_000, pricing: { prompt: "0.0000003", completion: "0.0000012" } };
  it.bot.writeFile("cache/openrouter_model_metadata.json", JSON.stringify({ "acme/owl-2": owl }));
  it.root.writeFile(
    "models_dev_cache.json",
    JSON.stringify({ deepseek: { models: { "wren-9": { limit: { context: 65_536 } } } } }),
  );
  it.bot.writeFile("auth.json", JSON.stringify({ credential_pool: { openrouter: [{ access_token: "x" }] } }));
  const member = await it.member();
  expect(member.route).toMatchObject({
    config: {
      window: 400_000,
      windowSource: "cache/openrouter_model_metadata.json",
      credential: "auth.json",
      price: { input: 0.3, output: 1.2 },
    },
    fallbacks: [{ window: 65_536, credential: null }, { window: null }],
  });
  expect(codes(member)).toEqual([
    "healthy",
    "config_repeated_key",
    "window_ignored",
    "fallback_dropped",
    "fallback_too_small",
    "fallback_same_provider",
    "config_unconfirmed",
  ]);
});

test("a changed model is unverified until a call has used it", async () => {
  const it = scene({ session: { row: { model: "acme/owl-2", model_config: "{}" } } });
  it.turn();
  it.bot.writeFile("config.yaml", clean.replace("owl-2", "owl-3"));
  expect(await it.member()).toMatchObject({ verdict: "unverified", repair: null });
});
