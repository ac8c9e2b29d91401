import { expect, test } from "vitest";
import { roomPrompt } from "../../src/demo/sample-desktop-room.ts";
import { sampleConversation } from "../../src/demo/sample-profile.ts";
import { faultsSince, mainCallsSince } from "../../src/hermes/logs/main-calls.ts";
import { buildIsAtLeast, describeWithHermes, realHermes } from "../support/real-hermes.ts";
import { check, codes, homeOf } from "./support.ts";

const seedAll = `
import json, sys
from hermes_state import SessionDB
db = SessionDB()
for id, messages in json.load(sys.stdin).items():
    db.create_session(id, "desktop")
    db.set_session_title(id, "Group: " + id)
    for message in messages: db.append_message(id, message["role"], message["content"])
db.close()
`;

const both = (reply) => ({ "main-m": reply, "fb-m": reply });
const primary = (status, message) => ({ "main-m": { status, message } });
const tooLong = both({ status: 400, message: "This model's maximum context length is 128000 tokens." });
const large = sampleConversation(60, 4800);
// Later builds compress only once the provider has counted the tokens.
const turnsBeforeCompressing = buildIsAtLeast("0.21.5") ? [{ event: null }] : [];
const scenarios = {
  answers: { verdict: "healthy" },
  passes: { verdict: "passed", models: both({ text: "(pass)" }) },
  cools_down: { verdict: "on_fallback", models: primary(429, "slow down"), turns: 2 },
  limited: { verdict: "rate_limited", models: both({ status: 429, message: "slow down" }) },
  hidden_bad_key: { verdict: "auth_failed", models: primary(401, "Incorrect API key provided: k-main") },
  no_credit: { verdict: "quota_exhausted", models: both({ status: 402, message: "Insufficient Balance" }) },
  no_model: { verdict: "model_unavailable", models: both({ status: 404, message: "model main-m not found" }) },
  outage: { verdict: "provider_unstable", models: both({ status: 503, message: "upstream is down" }) },
  blank: { verdict: "provider_unstable", models: both({ text: "" }) },
  loops: {
    verdict: "agent_loop",
    models: both({ toolCalls: [{ name: "read_file", args: { path: "no-such-file" } }] }),
  },
  rejected: {
    verdict: "history_rejected",
    repair: "rotate",
    models: both({ status: 400, message: "messages.3: the assistant message must not be empty" }),
    turns: 2,
  },
  nearly_full: { verdict: "context_high", repair: "compress", messages: large },
  large_and_blank: { verdict: "context_overflow", repair: "compress", models: both({ text: "" }), messages: large },
  no_summary: {
    verdict: "context_overflow",
    repair: "rotate",
    models: { ...tooLong, "aux-m": { status: 401 } },
    messages: large,
  },
  tiny_overflow: { verdict: "config_error", models: tooLong },
  compresses_itself: {
    verdict: "healthy",
    messages: sampleConversation(100, 4800),
    turns: turnsBeforeCompressing.length + 1,
  },
};

describeWithHermes("on the real Hermes' own logs", () => {
  test("each fault gets its verdict, in another time zone, and a compression by hand voids the old size", async () => {
    const hermes = await realHermes();
    hermes.env.TZ = "Asia/Kathmandu";
    const bot = hermes.addProfile("writer", { agent: { api_max_retries: 1, max_turns: 10 } });
    const entries = Object.entries(scenarios).map(([name, scenario]) => [`s_${name}`, scenario]);
    await bot.python(
      seedAll,
      Object.fromEntries(entries.map(([id, { messages }]) => [id, messages ?? sampleConversation(6)])),
    );
    const backend = await bot.start();
    const script = (models = {}) =>
      Object.assign(hermes.provider.models, { ...both(undefined), "aux-m": undefined }, models);
    const startedAt = Date.now();
    for (const [id, { models, turns = 1 }] of entries) {
      script(models);
      for (let turn = 0; turn < turns; turn++) await backend.turn(id, roomPrompt(id, "writer", "Go on."));
    }
    const home = homeOf(hermes);
    const members = async () =>
      Object.fromEntries((await check(home)).rooms.map(({ members: [one] }) => [one.sessionId, one]));

    const found = await members();
    const outcome = ([id, { verdict, repair = null }]) => [id, verdict, repair];
    expect(entries.map(([id]) => outcome([id, found[id]]))).toEqual(entries.map(outcome));
    expect(found.s_loops.turns).toMatchObject([{ loop: { repeatedCalls: { tool: "read_file" } } }]);
    expect(codes(found.s_no_summary)).toContain("summarizer_down");
    expect(found.s_compresses_itself).toMatchObject({
      context: { trigger: 96_000 },
      turns: [...turnsBeforeCompressing, { event: "compression" }],
    });
    expect(Object.values(found).flatMap((member) => member.unrecognised.records)).toEqual([]);
    expect(JSON.stringify(found)).not.toContain("k-main");
    expect(mainCallsSince(home, ["s_cools_down"], startedAt).map(({ model }) => model)).toEqual(["fb-m", "fb-m"]);
    expect(mainCallsSince(home, ["s_cools_down"], Date.now())).toEqual([]);
    expect(faultsSince(home, ["s_cools_down"], startedAt)).toMatchObject([{ text: expect.stringContaining("429") }]);

    script();
    const { session_id } = await backend.call("session.resume", { session_id: "s_nearly_full" });
    await backend.call("session.compress", { session_id });
    expect((await members()).s_nearly_full).toMatchObject({ verdict: "unverified", repair: null });
    await backend.turn("s_nearly_full", "[System: hermes-fix check] Repeat HF-0123abcd");
    expect((await members()).s_nearly_full.verdict).toBe("healthy");
  });
});
