// Rebuilt from public bug reports on Hermes Agent, with invented values. The verdicts are model-labelled.
import { expect, test } from "vitest";
import { logRecords, turnRecords } from "../../src/demo/sample-logs.ts";
import { SampleProfile, sampleConversation } from "../../src/demo/sample-profile.ts";
import { minutesAgo } from "../support/time.ts";
import { call, codes, ended, error, failed, info, scene, start } from "./support.ts";

const withHistory = (count, options = {}) => {
  const it = scene(options);
  it.bot.addMessages(it.id, sampleConversation(count), minutesAgo(300));
  return it;
};

test("a huge session that answers with nothing is compressed", async () => {
  const it = withHistory(1600, { config: { model: { provider: "openrouter", default: "acme/owl-2" } } });
  it.logged([call(471_220, undefined, 412), info("Turn ended: reason=empty_response_exhausted")]);
  expect(await it.member()).toMatchObject({
    verdict: "context_overflow",
    repair: "compress",
    context: { tokens: 471_220 },
  });
});

test("an overflow with a dead summariser is rotated", async () => {
  const it = withHistory(100);
  for (const minutes of [60, 40, 20]) {
    const lines = [
      start(),
      info("Pre-API compression: ~812,300 request tokens >= 200,000 threshold"),
      "WARNING agent.context_compressor: Failed to generate context summary: Error code: 401 - no key.",
    ];
    it.logged(lines, { at: minutesAgo(minutes) });
  }
  const member = await it.member();
  expect(member).toMatchObject({ verdict: "context_overflow", repair: "rotate" });
  expect(codes(member)).toContain("summarizer_down");
});

test("a compression whose summary failed is not counted as good", async () => {
  const it = withHistory(10);
  const lines = [
    start(),
    "INFO agent.conversation_compression: context compression started: session=S messages=212 tokens=~104,000",
    "WARNING agent.context_compressor: Failed to generate context summary: Request timed out.",
    "INFO agent.conversation_compression: context compression done: session=S messages=212->31",
    call(),
    ended(),
  ];
  it.logged(lines, { reply: "Done." });
  const member = await it.member();
  expect(member).toMatchObject({ verdict: "healthy", repair: null });
  expect(codes(member)).toContain("summarizer_down");
});

test("an output cap that fills the window is a config error", async () => {
  const model = { provider: "openrouter", default: "acme/owl-2", context_length: 128_000, max_tokens: 128_000 };
  const it = scene({ config: { model } });
  it.logged([error("Context length exceeded: 5,140 tokens. Cannot compress further.")]);
  const member = await it.member();
  expect(member).toMatchObject({ verdict: "config_error", repair: null });
  expect(codes(member)).not.toContain("context_overflow");
});

const rejection = (words) => [
  start(),
  error(`Non-retryable client error: Error code: 400 - {'error': {'message': '${words}'}}`),
];

test("a history that is rejected the same way twice is rotated, but not after once", async () => {
  const it = withHistory(30);
  const lines = rejection("the message at position 17 with role assistant must not be empty");
  it.logged(lines, { at: minutesAgo(40) });
  expect(await it.member()).toMatchObject({ verdict: "unverified", repair: null });
  it.logged(lines);
  expect(await it.member()).toMatchObject({ verdict: "history_rejected", repair: "rotate" });
});

test("a 400 on every new session's second turn is not the history's fault", async () => {
  const it = scene();
  it.turn({ at: minutesAgo(60) });
  const lines = rejection("messages[2]: reasoning_content must be passed back");
  it.logged(lines, { at: minutesAgo(40) });
  it.logged(lines);
  expect(await it.member()).toMatchObject({ verdict: "request_refused", repair: null });
});

test("a session that keeps calling an old provider has a stale route", async () => {
  const it = scene({ session: { row: { model: "lark-1", model_config: '{"provider":"nous"}' } } });
  it.turn({ route: { provider: "nous", model: "lark-1" }, error: "HTTP 402: Insufficient credits" });
  expect(await it.member()).toMatchObject({
    verdict: "stale_route",
    repair: "reroute",
    route: { session: { provider: "nous" } },
  });
});

test("a bare 404 means that the model is unavailable", async () => {
  const it = scene();
  it.logged([1, 2, 3].map(() => failed("HTTP 404: 404 page not found")));
  expect(await it.member()).toMatchObject({ verdict: "model_unavailable", repair: null });
});

test.each([
  ["no time", () => ""],
  ["UTC", (at) => `[${new Date(at).toISOString()}] `],
])("a slot timeout in desktop.log, with %s, is named", async (_, stamp) => {
  const it = scene();
  it.turn({ at: minutesAgo(60) });
  it.room.say(null, "Anyone?", minutesAgo(6));
  const text = 'Local backend start for "writer" timed out while waiting for a free slot.';
  it.root.writeFile("logs/desktop.log", `${stamp(minutesAgo(5))}[hermes] ${text}\n`);
  expect(await it.member()).toMatchObject({ verdict: "no_backend_slot", repair: null });
});

test("a held member is only paused", async () => {
  const it = scene();
  it.turn();
  it.room.record.holds["local::writer"] = { at: minutesAgo(15) };
  expect(await it.member()).toMatchObject({ verdict: "held", colour: "grey", repair: null });
});

test("a pass is not a fault", async () => {
  const it = scene();
  it.logged([call()], { reply: "(pass)" });
  expect(await it.member()).toMatchObject({ verdict: "passed", repair: null });
});

test("an answer hidden by a later pass is shown", async () => {
  const it = scene();
  it.turn({ reply: "Use the second draft.", delivered: false });
  it.bot.addMessages(it.id, [{ role: "assistant", content: "(pass)" }], minutesAgo(20) + 100);
  const member = await it.member();
  expect(member).toMatchObject({ verdict: "delivery_gap", repair: null });
  expect(member.findings[0].excerpt).toBe("Use the second draft.");
});

test("an unanswered question waits on the user", async () => {
  const it = scene();
  it.logged([start(), call()]);
  const tool_calls = JSON.stringify([{ id: "c1", function: { name: "clarify", arguments: "{}" } }]);
  it.bot.addMessages(it.id, [{ role: "assistant", tool_calls }], minutesAgo(20));
  expect(await it.member()).toMatchObject({ verdict: "waiting_on_user", repair: null });
});

test("a member with no session was never asked", async () => {
  const it = scene({ session: null });
  it.room.say(null, "Hello?", minutesAgo(20));
  expect(await it.member()).toMatchObject({ verdict: "not_dispatched", repair: null, sessionId: null });
});

test("a 401 copied into every profile's log belongs to one member", async () => {
  const it = scene();
  const editor = new SampleProfile(it.box.root, "editor");
  it.room.record.members.push({ name: "editor", connectionId: "local" });
  const other = it.room.addSession(editor);
  const at = minutesAgo(20);
  it.turn({ at });
  it.room.addTurn(editor, other, { at, reply: null });
  for (const profile of [it.root, it.bot, editor])
    logRecords(profile, turnRecords(other, { error: "HTTP 401: bad key" }), at);
  const { members } = (await it.report()).rooms[0];
  expect(members.map(({ profile, verdict, turns }) => [profile, verdict, turns.length])).toEqual([
    ["writer", "healthy", 1],
    ["editor", "auth_failed", 1],
  ]);
});

test("an old thread that overflowed is only a finding", async () => {
  const it = scene({ session: null });
  for (const index of [0, 1, 2, 3, 4]) {
    const id = it.room.addSession(it.bot, { thread: `t${index}-abcde` });
    it.turn({ at: minutesAgo(100 - index * 10), ...(index === 0 && { outcome: "overflow", tokens: 140_000 }) }, id);
  }
  const member = await it.member();
  expect(member).toMatchObject({ verdict: "healthy", repair: null });
  expect(codes(member)).toContain("old_thread_overflowed");
});

test("room prompts that land in a renamed session are a stale mapping", async () => {
  const it = scene({ session: { row: { title: "Old desk", pinned: 1, hidden: 0 } } });
  it.turn();
  expect(await it.member()).toMatchObject({ verdict: "stale_mapping", repair: "rescue" });
});

test("an archived row that holds the title is named as a collision", async () => {
  const it = scene({ session: { row: { archived: 1 } } });
  for (const minutes of [40, 20])
    it.turn({ at: minutesAgo(minutes) }, it.room.addSession(it.bot, { row: { title: null, title_source: null } }));
  const [room] = (await it.report()).rooms;
  expect([...codes(room), ...codes(room.members[0])]).toContain("title_collision");
});
