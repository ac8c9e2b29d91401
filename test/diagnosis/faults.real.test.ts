import { join } from "node:path";
import fs from "fs-extra";
import { expect, test, vi } from "vitest";
import { sampleConversation } from "../../src/demo/sample-profile.ts";
import { buildIsAtLeast, describeOnBuilds, realHermes } from "../support/real-hermes.ts";
import { codes } from "./support.ts";

/** A Bot with no fallback, whose room session gets plain prompts. */
async function realBot({ messages = sampleConversation(6), env = {} } = {}) {
  const hermes = await realHermes();
  Object.assign(hermes.env, env);
  const bot = hermes.addProfile("writer", { fallback_providers: [] });
  await bot.seed({ id: "s_desk", title: "Group: Desk", messages });
  const member = async () => (await hermes.json(["check"])).rooms[0].members[0];
  return { models: hermes.provider.models, bot, member };
}

const tooLong = { status: 400, message: "This model's maximum context length is 128000 tokens." };

describeOnBuilds("0.19.0", "0.22.2")("faults of the real Hermes, through the command", () => {
  let step = 0;
  test.each([
    ["provider_unstable", "a stalled stream", () => new Promise(() => {})],
    ["waiting_on_user", "an open question", { toolCalls: [{ name: "clarify", args: { question: "Which draft?" } }] }],
    [
      "agent_loop",
      "commands that keep timing out",
      () => ({ toolCalls: [{ name: "terminal", args: { command: `sleep 2${step++}`, timeout: 1 } }] }),
    ],
  ])("%s, while the turn runs, for %s", async (verdict, _, reply) => {
    const { models, bot, member } = await realBot({ env: { HERMES_STREAM_STALE_TIMEOUT: "2" } });
    models["main-m"] = reply;
    const backend = await bot.start();
    const { session_id } = await backend.call("session.resume", { session_id: "s_desk" });
    await backend.call("prompt.submit", { session_id, text: "Go on." });
    try {
      const judged = async () => expect(await member()).toMatchObject({ verdict, repair: null });
      await vi.waitFor(judged, { timeout: 30_000, interval: 1000 });
    } finally {
      // Hermes would not quit in the middle of such a turn.
      process.kill(backend.pid, "SIGKILL");
    }
  });

  test("a refusal for length is cleared by a compression that works, and not by one that fails", async () => {
    const { models, bot, member } = await realBot({ messages: sampleConversation(60, 4800) });
    const backend = await bot.start();
    models["main-m"] = (request) => (request.messages.length > 50 ? tooLong : undefined);
    await backend.turn("s_desk", "Go on.");
    expect(await member()).toMatchObject({ verdict: "healthy", repair: null, loop: { compressions: 1 } });

    const broken = await realBot({ messages: sampleConversation(60, 4800) });
    // After a 404, later builds shorten the conversation without a summary.
    Object.assign(broken.models, { "main-m": tooLong, "aux-m": { status: buildIsAtLeast("0.20.6") ? 401 : 404 } });
    await broken.bot.turn("s_desk", "Go on.");
    const found = await broken.member();
    expect(found).toMatchObject({ verdict: "context_overflow", repair: "rotate" });
    expect(codes(found)).toContain("summarizer_down");
  });

  test("a change of model is unverified until a call, and stale where the session keeps the old one", async () => {
    const { models, bot, member } = await realBot();
    await bot.turn("s_desk", "Go on.");
    const path = join(bot.dir, "config.yaml");
    fs.writeFileSync(path, fs.readFileSync(path, "utf8").replace("main-m", "next-m"));
    const changed = await member();
    expect(changed).toMatchObject({ verdict: "unverified", repair: null });
    expect(codes(changed)).toContain("config_unconfirmed");

    models["main-m"] = { status: 402, message: "Payment Required" };
    await bot.turn("s_desk", "Go on.");
    expect(await member()).toMatchObject({ verdict: "stale_route", repair: "reroute" });

    await bot.python("from hermes_state import SessionDB\nSessionDB().update_session_model('s_desk', 'next-m')");
    await bot.turn("s_desk", "Go on.");
    const confirmed = await member();
    expect(confirmed).toMatchObject({ verdict: "healthy", route: { runtime: { model: "next-m" } } });
    expect(codes(confirmed)).not.toContain("config_unconfirmed");
  });
});
