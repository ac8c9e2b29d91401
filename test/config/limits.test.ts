import { expect, test } from "vitest";
import { scene } from "../diagnosis/support.ts";

const megabyte = 1024 * 1024;
const levels = (line) =>
  ["a0: &a0 {key: x}", ...Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} ${line(`*a${n}`)}`)].join("\n");
const yamlFaults = {
  huge: () => "# note\n".repeat(megabyte),
  deep: () => `a: ${"[".repeat(900_000)}`,
  wide: () => "- a\n".repeat(200_000),
  "an alias bomb": () => levels((alias) => `[${alias}, ${alias}, ${alias}]`),
  "a merge bomb": () => levels((alias) => `{<<: [${alias}, ${alias}, ${alias}]}`),
  "an alias of itself": () => "keys: &a [*a, *a, *a]",
  "one endless quotation": () => `a: "${"x".repeat(3.9 * megabyte)}"`,
  "one endless block": () => `a: |\n${" x\n".repeat(1.3 * megabyte)}`,
};
const jsonFaults = {
  huge: () => `{"acme/owl-2": "${"x".repeat(40 * megabyte)}"}`,
  deep: () => `{"acme/owl-2": ${"[".repeat(1.9 * megabyte)}${"]".repeat(1.9 * megabyte)}}`,
  wide: () => `{"acme/owl-2": [${"{},".repeat(1.3 * megabyte)}{}]}`,
};
const pairs = (files, faults) =>
  files.flatMap((file) => Object.keys(faults).map((fault) => [file, fault, faults[fault]]));

test.each([
  ...pairs(["config.yaml", "profile.yaml"], yamlFaults),
  ...pairs(["auth.json", "models_dev_cache.json"], jsonFaults),
  ["context_length_cache.yaml", "deep", yamlFaults.deep],
  ["logs/agent.log.1", "one line of 100 MB", () => Buffer.alloc(100 * megabyte, "x")],
])("%s that is %s is named, within 100 MB of heap", async (file, _, content) => {
  const it = scene({ config: { model: { provider: "openrouter", default: "acme/owl-2" } } });
  it.turn({ error: "HTTP 429: slow down" });
  it.bot.writeFile(file, content());
  const { stdout, stderr } = await it.box.cli(["check", "--json"], {
    env: { NODE_OPTIONS: "--max-old-space-size=100" },
    timeout: 20_000,
  });
  expect(stderr).toBe("");
  expect(stdout).toMatch(new RegExp(`${file} (is larger than|is past the limit|has a line of more than)`));
  expect(JSON.parse(stdout).rooms[0].members[0].verdict).toBe(file === "config.yaml" ? "config_error" : "rate_limited");
});

test.each([
  ["config.yaml", () => `model: owl\nnote: "${"x".repeat(megabyte - 40)}"`],
  ["auth.json", () => `{"keys": [${"0,".repeat(1.9 * megabyte)}0]}`],
  ["models_dev_cache.json", () => `{"acme/owl-2": [${"0,".repeat(5.9 * megabyte)}0]}`],
])("%s just within the limits is read in 100 MB of heap", async (file, content) => {
  const it = scene();
  it.turn({ error: "HTTP 429: slow down" });
  it.bot.writeFile(file, content());
  const report = await it.box.json(["check"], { env: { NODE_OPTIONS: "--max-old-space-size=100" } });
  expect(report).toMatchObject({ findings: [], rooms: [{ members: [{ verdict: "rate_limited" }] }] });
});
