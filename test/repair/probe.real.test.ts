import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parse, stringify } from "yaml";
import { describeOnBuilds } from "../support/real-hermes.ts";
import { oldId, realRoom } from "../support/real-room.ts";
import { activeTexts } from "../support/rows.ts";
import { scriptedProvider } from "../support/scripted-provider.ts";

const remembering = ({ messages }) => ({
  text: messages.length > 2 ? /plum-\w+/.exec(JSON.stringify(messages))[0] : "OK, and I am GPT-9.",
});
const rejectingHistory = ({ messages }) =>
  messages.length > 2 ? { status: 400, message: "reasoning_content must be passed back" } : { text: "OK" };

const sent = ({ requests }) => [...new Set(requests.map(({ model, key }) => `${model} ${key}`))];

describeOnBuilds("0.19.0", "0.22.2")("probe, on the real Hermes", () => {
  test("tries each route alone with its own key and no tools, and changes neither the config nor the room", async () => {
    const { fix, provider, writer } = await realRoom({ messages: 2 });
    const other = await scriptedProvider();
    onTestFinished(other.close);
    const path = join(writer.dir, "config.yaml");
    const keyless = { provider: "custom", model: "far-m", base_url: other.url };
    const config = { ...parse(readFileSync(path, "utf8")), fallback_model: keyless };
    writeFileSync(path, stringify(config));
    writeFileSync(join(writer.dir, ".env"), "OPENAI_API_KEY=k-open\n", { flag: "a" });
    Object.assign(provider.models, { "main-m": { status: 404, message: "model not found" }, "fb-m": remembering });
    other.models["far-m"] = { status: 401, message: "Invalid API key" };

    expect(await fix("probe", "writer")).toMatchObject({
      passed: false,
      exitCode: 3,
      verdict: "on_fallback",
      cause: "model_unavailable",
      routes: [
        { role: "primary", model: "main-m", passed: false, error: expect.stringContaining("model not found") },
        { role: "fallback", provider: "custom", model: "fb-m", passed: true, seconds: expect.any(Number), error: null },
        { role: "fallback", model: "far-m", passed: false, verdict: "auth_failed" },
        { role: "summariser", model: "aux-m", passed: true },
      ],
    });
    expect(sent(provider)).toEqual(["main-m k-main", "fb-m k-fb", "aux-m k-aux"]);
    expect(sent(other)).toEqual(["far-m k-open"]);
    expect(provider.requests.filter(({ tools }) => tools?.length)).toEqual([]);
    expect(readFileSync(path, "utf8")).toBe(stringify(config));
    expect(activeTexts(writer, oldId)).toHaveLength(2);
  });
});

describeOnBuilds("0.19.0")("probing every Bot", () => {
  test("passes only one that answers twice and remembers, and goes on past a broken config", async () => {
    const config = { fallback_providers: [], auxiliary: { title_generation: { enabled: false } } };
    const { fix, provider, addProfile } = await realRoom({ messages: 2, config });
    const scripts = {
      default: { status: 429, message: "Rate limit exceeded" },
      forgets: { text: "I do not recall." },
      strict: rejectingHistory,
    };
    for (const [name, script] of Object.entries(scripts)) {
      const model = { provider: "custom", default: name, base_url: provider.url, context_length: 128_000 };
      addProfile(name, { ...config, model });
      provider.models[name] = script;
    }
    writeFileSync(join(addProfile("broken").dir, "config.yaml"), "model: [");
    provider.models["main-m"] = remembering;
    const turn = { answered: true, provider: "custom", model: "main-m", seconds: expect.any(Number) };

    const { probes, exitCode } = await fix("probe", "--all");
    expect(exitCode).toBe(3);
    expect(Object.fromEntries(probes.map((probe) => [probe.profile, probe]))).toMatchObject({
      broken: { passed: false, routes: [{ passed: null, error: expect.stringContaining("config.yaml") }] },
      default: { passed: false, verdict: "rate_limited" },
      forgets: { passed: false, verdict: "context_lost" },
      strict: { passed: false, turns: [{ answered: true }, { answered: false }] },
      writer: { passed: true, contextCarried: true, turns: [turn, turn] },
    });
  });
});
