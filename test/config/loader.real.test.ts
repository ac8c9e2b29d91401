import { join } from "node:path";
import * as fc from "fast-check";
import fs from "fs-extra";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { traitsOf } from "../../src/hermes/config/build-traits.ts";
import { compressionTrigger } from "../../src/hermes/config/compression-trigger.ts";
import { readProfileFiles } from "../../src/hermes/config/profile-files.ts";
import { readConfig } from "../../src/hermes/config/read-config.ts";
import { buildIsAtLeast, describeWithHermes, realHermes } from "../support/real-hermes.ts";

const seed = 20_270_104;

// Each case is a home of its own, so that Hermes has no earlier, good config to fall back on.
const script = `
import json, os, sys
cases = json.load(sys.stdin)
from hermes_state import SessionDB
SessionDB().close()
from hermes_cli.config import load_config
from run_agent import AIAgent
def loaded(home):
    os.environ["HERMES_HOME"] = home
    config = load_config()
    return {"note": config.get("note")} if config.get("witness") == "read" else None
def started(home):
    os.environ["HERMES_HOME"] = home
    model = load_config()["model"]
    agent = AIAgent(model=model["default"], provider=model["provider"], base_url=model["base_url"], api_key="k",
                    quiet_mode=True, enabled_toolsets=[], skip_context_files=True, skip_memory=True)
    return {"model": agent.model, "provider": model["provider"], "trigger": agent.context_compressor.threshold_tokens}
print(json.dumps([[loaded(home) for home in cases["files"]], [started(home) for home in cases["agents"]]], default=str))
`;

/** What people type after `note:`. */
const values = [
  ...[' "one\ntwo"', " 'one\ntwo'", " [a,\nb]", " [\na,\nb\n]", " {\na: 1\n}", ' "x"#c', " [a]#c", " x #c", " x#c"],
  ...[" {{name}}", " !env KEY", " !!str 12", ` \${KEY}`, ` {k: \${KEY}}`, " [http://h/v1]", " {url: http://h}"],
  ...[" @bot", " `cmd`", " %x", " *missing", " a: b", " =", " <<", " 2026-13-45", " 2026-02-30", " - a", ' "open'],
  ...[" [open", ' "C:\\Users\\me"', " 'C:\\Users\\me'", " C:\\Users\\me", " 你好：世界", " “x”", " a\u001bb", " it's"],
  ...["\tx", " x\t", " x\t# c", " a\tb", ' "a\tb"', ' "x"\t', " [a,\tb]", " # a\tb", " &a x", " off", " 1_000", " ~"],
];
/** Lines that may come before or after it. */
const lines = ["", "", "", "", "", "# c", "  ", "\t", "\t# c", "    \t", "other: 1", "other: &a 1", "note: old"];
const blocks = ["list:\n- a\n- b", "list:\n  -\ta", "text: |\n  a\n  \tb", "text: |\n  a\n\t", "a:\n  b: 1\n c: 2"];

const nested = (value) => `note:\n  inner:${value}`;
const variations = fc
  .tuple(
    fc.constantFrom(...lines, ...blocks),
    fc.constantFrom(...values).chain((value) => fc.constantFrom(`note:${value}`, nested(value))),
    fc.constantFrom(...lines),
    fc.constantFrom("", "\uFEFF"),
    fc.constantFrom("\n", "\r\n"),
  )
  .map(
    ([before, note, after, bom, end]) => bom + `witness: read\n${before}\n${note}\n${after}\n`.replaceAll("\n", end),
  );
/** What joining files, or pasting from a web page, leaves behind unseen. */
const invisible = [
  ...["\uFEFFother: 1", "\uFEFF# c", "\uFEFF", "other:\n  a: 1\n\uFEFFmore: 1", "note: x\uFEFFy"],
  ...["# c\u2028text", "# c\u2029text", "# c\x85text", "# c\u2028", "# c\u2028# d", "# c\u2028other: 1"],
  ...["other: x\u2028y", 'other: "x\u2028y"', "other: x\u2028"],
];
const files = [
  ...[...values.map(nested), ...lines, ...blocks, ...invisible].map((text) => `witness: read\n${text}\nlast: 1\n`),
  ...(await fc.sample(variations, { seed, numRuns: 200 })),
];

const optional = (...choices) => fc.constantFrom(undefined, ...choices);
const sampled = fc.record({
  model: fc.record({
    context_length: fc.constantFrom(64_000, 70_000, 128_000, 400_000, 1_000_000),
    max_tokens: optional(8192, 32_000),
  }),
  compression: fc.record({
    threshold: optional(0.3, 0.9, 1),
    threshold_tokens: optional(null, 50_000, 300_000),
    model_thresholds: optional({ owl: 0.8, "owl-2": 0.95 }, { "custom:owl": 0.8, "zai:owl-2": 0.9 }),
  }),
});
const agents = [
  { model: { context_length: 65_536 } },
  { model: { context_length: 1_000_000 } },
  { model: { context_length: 128_000, max_tokens: 32_000 }, max_tokens: 4000 },
  { model: { context_length: 128_000 }, max_tokens: 4000 },
  { model: { context_length: 272_000, provider: "openai-codex", default: "gpt-5.5" } },
  ...(buildIsAtLeast("0.20.6")
    ? [{ model: { context_length: 128_000, provider: "auto", default: { provider: "custom", model: "wren-9" } } }]
    : []),
  ...(await fc.sample(sampled, { seed, numRuns: 16 })),
];

describeWithHermes("against Hermes' own loader and compressor", () => {
  test("a config.yaml is accepted or discarded alike, and gives the same route and trigger", async () => {
    const { defaultProfile, provider, dir } = await realHermes();
    const profileWith = (name) => (text, index) => {
      const home = join(dir, `${name}-${index}`);
      fs.outputFileSync(join(home, "config.yaml"), text);
      return { ...defaultProfile, dir: home };
    };
    const route = { provider: "custom", default: "acme/owl-2", base_url: provider.url };
    const filed = files.map(profileWith("file"));
    const routed = agents
      .map((config) => stringify({ ...config, model: { ...route, ...config.model } }))
      .map(profileWith("agent"));
    const { stdout } = await defaultProfile.python(script, {
      files: filed.map((profile) => profile.dir),
      agents: routed.map((profile) => profile.dir),
    });
    const [loaded, started] = JSON.parse(stdout.split("\n").at(-1));

    const traits = traitsOf(defaultProfile);
    const disagreements = filed.flatMap((profile, index) => {
      const { settings, problem } = readProfileFiles(profile, traits);
      const ours = problem ? null : { note: settings.note ?? null };
      const agree = JSON.stringify(ours) === JSON.stringify(loaded[index]);
      return agree ? [] : JSON.stringify({ text: files[index], ours, hermes: loaded[index] });
    });
    expect.soft(disagreements).toEqual([]);
    expect(loaded.filter(Boolean).length).toBeGreaterThan(60);
    expect(loaded.filter((one) => !one).length).toBeGreaterThan(60);

    const ours = routed.map((profile) => {
      const { primary, ...config } = readConfig(profile);
      return { model: primary.model, provider: primary.provider, trigger: compressionTrigger(config, primary.window) };
    });
    expect(ours).toEqual(started);
  });
});
