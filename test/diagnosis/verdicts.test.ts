import fs from "fs-extra";
import { describe, expect, test } from "vitest";
import { roomPrompt } from "../../src/demo/sample-desktop-room.ts";
import { logRecords, logTurn, turnRecords } from "../../src/demo/sample-logs.ts";
import { SampleProfile, sampleConversation } from "../../src/demo/sample-profile.ts";
import { verdictColours } from "../../src/diagnosis/report.ts";
import { ruleNames } from "../../src/diagnosis/rules/rules.ts";
import { thresholdRanges } from "../../src/diagnosis/settings.ts";
import { diagnosisPlaybook } from "../../src/playbook/diagnosis-playbook.ts";
import { PlaybookFile } from "../../src/playbook/playbook-file.ts";
import { SampleGatewayRoom } from "../support/sample-gateway-room.ts";
import { fileHashes, sandbox } from "../support/sandbox.ts";
import { minutesAgo } from "../support/time.ts";
import {
  call,
  check,
  codes,
  ended,
  error,
  failed,
  homeOf,
  info,
  playbook,
  scene,
  start,
  toolCall,
  warning,
} from "./support.ts";

const wren = "model=wren-9 provider=deepseek";
const switched = info("Fallback activated: acme/owl-2 → wren-9 (deepseek)");
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).flat();

test("the playbook names every rule and threshold once, and the docs every verdict", () => {
  expect(playbook.steps.map(({ step }) => step)).toEqual(ruleNames);
  expect(Object.keys(playbook.thresholds).sort()).toEqual(Object.keys(thresholdRanges).sort());
  const docs = fs.readFileSync(new URL("../../docs/verdicts.md", import.meta.url), "utf8");
  expect(Object.keys(verdictColours).filter((verdict) => !docs.includes(`\`${verdict}\``))).toEqual([]);
});

test("a rule that a playbook does not list takes its shipped place", () => {
  const path = `${sandbox().root}/level-1.yaml`;
  const listed = ruleNames.filter((name) => !["remote", "agent_loop", "answered"].includes(name));
  fs.outputJsonSync(path, { level: 1, steps: ["answered", ...listed].map((step) => ({ step })) });
  expect(diagnosisPlaybook(new PlaybookFile(path)).rules).toEqual(["remote", "answered", ...ruleNames.slice(1, -1)]);
});

test.each([
  ["healthy", null, {}],
  ["slow", null, { outcome: "open", at: minutesAgo(2) }],
  ["no_reply", null, { outcome: "open" }],
  ["on_fallback", null, { error: "HTTP 503: overloaded", fallback: true }],
  ["auth_failed", null, { error: "HTTP 401: bad key", fallback: true }],
  ["quota_exhausted", null, { error: "HTTP 402: Insufficient Balance" }],
  ["rate_limited", null, { error: "HTTP 429: slow down", tokens: 90_000 }],
  ["provider_unstable", null, { error: "HTTP 502: Bad Gateway" }],
  ["provider_unstable", null, { outcome: "empty" }],
  ["request_refused", null, { error: "HTTP 418: something new", tokens: 90_000 }],
  ["unverified", null, { route: { provider: "deepseek", model: "acme/owl-2" } }],
  ["context_high", "compress", { tokens: 60_000 }],
  ["context_high", "compress", { tokens: 150_000 }],
  ["context_overflow", "compress", { outcome: "overflow", tokens: 140_000 }],
  ["context_overflow", "compress", { outcome: "empty", tokens: 100_000 }],
  ["config_error", null, { error: "HTTP 400: request (9000 tokens) exceeds the available context size (8192 tokens)" }],
  ["config_error", null, { error: "HTTP 400: Unsupported parameter: 'temperature'" }],
  ["delivery_gap", null, { delivered: false }],
])("%s, with repair %s, for %j", async (verdict, repair, turn) => {
  const it = scene();
  it.turn(turn);
  const member = await it.member();
  expect(member).toMatchObject({ verdict, repair });
  expect(member.findings[0]).toMatchObject({ code: verdict, evidence: expect.stringMatching(/^profiles\/writer\//) });
});

describe("the latest turn decides", () => {
  test("a good turn clears an earlier fault", async () => {
    const it = scene();
    it.turn({ at: minutesAgo(50), error: "HTTP 401: bad key" });
    it.turn({ at: minutesAgo(40), error: "HTTP 429: slow down", fallback: true });
    it.turn();
    expect(await it.member()).toMatchObject({ verdict: "healthy", fallbackShare: 0.5 });
  });

  test("a retry that worked is no fault", async () => {
    const it = scene();
    it.logged([start(), failed("HTTP 429: slow down"), call(), ended()], { reply: "Yes." });
    expect((await it.member()).verdict).toBe("healthy");
  });

  test("a good logged turn says nothing of a later one, even a whole number of hours later", async () => {
    const it = scene();
    const at = minutesAgo(20);
    it.turn({ at: at - 3_600_000 });
    it.room.addTurn(it.bot, it.id, { at });
    expect((await it.member()).verdict).toBe("unverified");
  });

  test("a cooldown on the fallback still shows why the primary was left", async () => {
    const it = scene();
    it.turn({ at: minutesAgo(30), error: "HTTP 402: Insufficient credits", fallback: true });
    it.logged([start(wren), call(9000, wren, 2), ended()], { reply: "Yes." });
    expect((await it.member()).verdict).toBe("quota_exhausted");
  });

  test.each([
    [
      "quota_exhausted",
      [
        start(),
        warning(
          "Profile writer: acme/owl-2 via openrouter refused for billing/credits — using fallback wren-9 via deepseek. Top up",
        ),
      ],
    ],
    [
      "auth_failed",
      [
        "WARNING tui_gateway.server: Primary auth failed (token expired), falling back to deepseek model wren-9",
        start(wren),
      ],
    ],
  ])("%s is read from a fallback's own wording", async (verdict, lines) => {
    const it = scene();
    it.logged([...lines, call(9000, wren), ended()], { reply: "Yes." });
    expect((await it.member()).verdict).toBe(verdict);
  });

  test("a fallback too small for the session is no reason to compress", async () => {
    const it = scene();
    const overflow = error("Context length exceeded: 50,000 tokens. Cannot compress further.");
    it.logged([start(), failed("HTTP 429: Please try again in 30m"), switched, overflow], { at: minutesAgo(5) });
    const member = await it.member();
    expect(member).toMatchObject({ verdict: "rate_limited", repair: null });
    expect(codes(member)).toContain("fallback_too_small");
    expect(Math.round((member.resetAt - Date.now()) / 60_000)).toBe(25);
  });

  test("a background review's failure is not the member's, nor its success", async () => {
    const review = start(undefined, "Review the conversation above and save");
    const it = scene();
    const reviewFails = [review, failed("HTTP 401: bad key"), error("Non-retryable client error: Error code: 401")];
    it.logged([start(), call(), ended(), ...reviewFails], { at: minutesAgo(40), reply: "Yes." });
    expect((await it.member()).verdict).toBe("healthy");
    it.logged([review, start(), failed("HTTP 429: slow down"), call(), ended(undefined, " origin=background_review")]);
    expect((await it.member()).verdict).toBe("rate_limited");
  });

  test("text quoted in a log is not taken for a fault, and unknown warnings are counted", async () => {
    const it = scene();
    const quoted = warning("Tool terminal returned error (0.1s): API call failed (attempt 1/3) summary=HTTP 401");
    const routine = warning("check_fn check_tts_requirements returned False; dependent tools will be unavailable");
    it.logged([start(undefined, "HTTP 429 fallback"), quoted, routine, error("Flux is low"), call(), ended()], {
      reply: "Yes.",
    });
    expect(await it.member()).toMatchObject({
      verdict: "healthy",
      unrecognised: { count: 1, records: [{ text: "ERROR agent.conversation_loop: Flux is low" }] },
      loop: { steps: 1, toolFailures: [{ tool: "terminal", count: 1 }], ended: true },
    });
  });

  test("Hermes' own reason code is shown, and used where no call failed", async () => {
    const it = scene();
    const tui = (text) =>
      `INFO tui_gateway.server: tui ${text.replace("%", "ui_session=7c1e session_key=2026...b2c3 agent_session_id=S")}`;
    it.logged([
      tui("prompt accepted: % kind=user"),
      tui("turn finished: % status=error duration=1s failure_reason=session_busy cause='busy'"),
    ]);
    expect(await it.member()).toMatchObject({ verdict: "session_locked", hermesReason: "session_busy" });
  });

  test("an answer is not green while the only copy of the room's log stops at the question", async () => {
    const it = scene();
    const at = minutesAgo(20);
    it.turn({ at, delivered: false });
    it.room.writeMirror(it.box.root, at - 2000);
    expect((await check(it.home())).rooms[0].members[0].verdict).toBe("unverified");
  });

  test("a message that the room never passed on is reported", async () => {
    const it = scene();
    it.turn({ at: minutesAgo(90) });
    it.room.say(null, "@editor only you", minutesAgo(60));
    expect((await it.member()).verdict).toBe("healthy");
    it.room.say(null, "@writer are you there?", minutesAgo(30));
    expect((await it.member()).verdict).toBe("not_dispatched");
  });
});

describe("the agent loop", () => {
  const hugeText = (middle) => ["line\n".repeat(20_000), "line\n".repeat(20_000)].join(middle);

  test.each([
    ["identical calls", times(5, () => toolCall("read_file", { path: "a" }, "nothing")), "agent_loop"],
    ["a cycle of two calls", times(4, () => [...toolCall("a", {}, "1"), ...toolCall("b", {}, "2")]), "agent_loop"],
    ["timeouts", times(3, (n) => toolCall("terminal", { n }, "[Command timed out after 180s]")), "agent_loop"],
    ["the same huge call", times(5, () => toolCall("write_file", { text: hugeText(0) }, "ok")), "agent_loop"],
    ["huge calls that differ within", times(5, (n) => toolCall("write_file", { text: hugeText(n) }, "ok")), "working"],
    ["polling", times(9, () => toolCall("process", { action: "poll" }, "running")), "working"],
    ["varied work", times(40, (n) => toolCall("read_file", { n }, "text")), "working"],
  ])("%s", async (_, rows, verdict) => {
    const it = scene();
    it.logged([start(), call()], { at: minutesAgo(3) });
    it.bot.addMessages(it.id, rows, Date.now());
    expect((await it.member()).verdict).toBe(verdict);
  });

  test("calls that an earlier turn repeated are shown for that turn alone", async () => {
    const it = scene();
    it.logged([start(), call(), ended()], { at: minutesAgo(50) });
    it.bot.addMessages(
      it.id,
      times(3, () => toolCall("read_file", { path: "a" }, "nothing")),
      minutesAgo(49),
    );
    it.turn();
    expect(await it.member()).toMatchObject({
      verdict: "healthy",
      turns: [{ loop: { repeatedCalls: { tool: "read_file", count: 3 } } }, { loop: { repeatedCalls: null } }],
    });
  });

  test("the step limit, though Hermes then writes a reply", async () => {
    const it = scene();
    it.logged([start(), call(), ended("max_iterations_reached(90/90)")], { reply: "I ran out of steps." });
    expect(await it.member()).toMatchObject({ verdict: "agent_loop", repair: null });
  });

  test("the tool that fills the context is named", async () => {
    const it = scene();
    it.bot.addMessages(it.id, toolCall("web_extract", {}, "word ".repeat(40_000)), minutesAgo(60));
    it.turn({ tokens: 52_000 });
    const member = await it.member();
    expect(codes(member)).toEqual(["healthy", "checkpoint_due", "context_filled_by"]);
    expect(member.findings[2].text.in("en")).toMatch(/web_extract.*tool_output\.max_bytes/);
  });
});

describe("faults on this machine", () => {
  test("an unreadable store hides no other profile", async () => {
    const it = scene();
    it.turn();
    for (const profile of [it.root, it.bot])
      fs.writeFileSync(profile.storePath, "not a database, but long enough to be read as one");
    const report = await it.report();
    expect(report.rooms[0].members[0].verdict).toBe("storage_fault");
    expect(report.findings).toMatchObject([{ code: "storage_fault", evidence: "state.db" }]);
  });

  test("a turn that could not be saved", async () => {
    const it = scene();
    it.logged([
      start(),
      call(),
      warning("Session DB append_message failed: disk is full"),
      ended("session_persistence_failed"),
    ]);
    expect((await it.member()).verdict).toBe("storage_fault");
  });

  test("an answer that was logged but never saved", async () => {
    const it = scene();
    it.turn({ at: minutesAgo(40) });
    const lines = turnRecords(it.id);
    logRecords(
      it.bot,
      lines.toSpliced(2, 0, `WARNING [${it.id}] run_agent: Session DB append_message failed: disk I/O error`),
    );
    expect((await it.member()).verdict).toBe("storage_fault");
  });

  test("a lease that is renewed while nothing happens", async () => {
    const it = scene();
    it.turn({ outcome: "open", at: minutesAgo(45) });
    it.sql(
      "INSERT INTO session_turn_leases VALUES (?, 'pid=1', ?, ?)",
      it.id,
      minutesAgo(45) / 1000,
      minutesAgo(-4) / 1000,
    );
    expect((await it.member()).verdict).toBe("session_locked");
  });

  test("a backend that failed to start, until the Bot runs again", async () => {
    const it = scene();
    const line = 'Hermes backend for profile "writer" failed to start: exit 1';
    it.turn({ at: minutesAgo(60) });
    it.root.writeFile("logs/desktop.log", `[${new Date(minutesAgo(30)).toISOString()}] [hermes] ${line}\n`);
    expect((await it.member()).verdict).toBe("backend_down");
    it.turn();
    expect((await it.member()).verdict).toBe("healthy");
  });

  test("a Bot on another machine", async () => {
    const it = scene({ session: null });
    Object.assign(it.room.record.members[0], {
      connectionId: "studio",
      connectionKind: "remote",
      route: { mode: "remote" },
    });
    expect((await it.member()).verdict).toBe("remote");
  });
});

describe("after a repair", () => {
  const overflowed = () => {
    const it = scene();
    it.bot.addMessages(it.id, sampleConversation(120, 4800), minutesAgo(300));
    it.turn({ outcome: "overflow", tokens: 160_000, at: minutesAgo(40) });
    return it;
  };
  const compress = (it) => {
    it.sql("UPDATE messages SET active = 0, compacted = 1");
    const kept = [
      { role: "user", content: "[CONTEXT SUMMARY]: chapters" },
      { role: "user", content: roomPrompt(it.room.name, "writer", "hi") },
    ];
    it.bot.addMessages(it.id, kept, minutesAgo(40));
  };
  const marker = (it, id) => {
    it.bot.addMessages(id, [
      { role: "user", content: "[System: hermes-fix check]" },
      { role: "assistant", content: "HF-0123abcd" },
    ]);
    logTurn(it.bot, id);
  };

  test("a compression voids the old figures, and undoing it brings them back", async () => {
    const it = overflowed();
    compress(it);
    expect(await it.member()).toMatchObject({ verdict: "unverified", repair: null, context: { source: "estimate" } });
    it.sql("UPDATE messages SET active = compacted, compacted = 0");
    expect(await it.member()).toMatchObject({ verdict: "context_overflow", context: { tokens: 160_000 } });
  });

  test("a marker is no delivery gap, and its small count does not outlive an undone compression", async () => {
    const it = overflowed();
    compress(it);
    marker(it, it.id);
    expect((await it.member()).verdict).toBe("healthy");
    it.sql("UPDATE messages SET active = compacted, compacted = 0 WHERE id <= 123");
    expect(await it.member()).toMatchObject({ verdict: "context_overflow", context: { source: "estimate" } });
  });

  test("a successor starts clean, and the chart marks the rotation", async () => {
    const it = overflowed();
    it.sql("UPDATE sessions SET end_reason = 'compression', ended_at = 1, title = 'Old'");
    const row = { parent_session_id: it.id, started_at: minutesAgo(30) / 1000, title: `Group: ${it.room.id}` };
    const next = it.bot.addSession(row);
    it.bot.addMessages(
      next,
      [
        { role: "user", content: "[CONTEXT HANDOVER] notes" },
        { role: "assistant", content: "Noted." },
      ],
      minutesAgo(30),
    );
    expect(await it.member()).toMatchObject({ sessionId: next, verdict: "unverified", repair: null });
    marker(it, next);
    expect(await it.member()).toMatchObject({ verdict: "healthy", turns: [{ event: null }, { event: "rotation" }] });
  });

  test("a cooldown recorded in the store turns compress into rotate", async () => {
    const it = overflowed();
    it.sql("UPDATE sessions SET compression_failure_cooldown_until = ?", minutesAgo(-5) / 1000);
    expect(await it.member()).toMatchObject({ verdict: "context_overflow", repair: "rotate" });
  });
});

describe("direct chats", () => {
  test("are sized without a log, compressed but never rotated, and no file changes", async () => {
    const box = sandbox();
    const bot = new SampleProfile(box.root, "default", { era: "0.19" });
    new SampleProfile(box.root, "unused");
    const id = bot.addSession({}, sampleConversation(120, 4800));
    bot.addSession({ source: "cron", started_at: Date.now() / 1000 }, sampleConversation(2));
    bot.addMessages(bot.addSession({ title: "Retired 2026-10-09 Desk d4e5f6" }), sampleConversation(2), Date.now());
    const before = fileHashes(box.root);
    expect((await check(homeOf(box))).chats).toMatchObject([
      { sessionId: id, verdict: "context_overflow", repair: "compress" },
    ]);
    expect(fileHashes(box.root)).toEqual(before);
    logRecords(bot, [`WARNING [${id}] agent.context_compressor: Failed to generate context summary: 401`]);
    expect((await check(homeOf(box))).chats).toMatchObject([{ verdict: "context_overflow", repair: null }]);
  });
});

describe("gateway rooms", () => {
  const gateway = () => {
    const box = sandbox();
    const owner = new SampleProfile(box.root, "default", { era: "unified" });
    const bot = new SampleProfile(box.root, "writer", { era: "unified" });
    const room = new SampleGatewayRoom({ id: "room-1", name: "Desk", engine: "unified", owner, members: [bot] });
    const id = room.addSession(bot, sampleConversation(2));
    return { room, bot, id, member: async () => (await check(homeOf(box))).rooms[0].members[0] };
  };

  test("the room's record of a failure is read by its words, with no log", async () => {
    const { room, member } = gateway();
    room.discuss("hi", {
      writer: { error: "HTTP 429: quota of 5 per minute reached", reasonCode: "provider_quota_limit" },
    });
    expect(await member()).toMatchObject({ verdict: "rate_limited", hermesReason: "provider_quota_limit" });
  });

  test("a delivered answer is healthy, and an indeterminate task blocks the room", async () => {
    const { room, bot, id, member } = gateway();
    logTurn(bot, id);
    room.discuss("hi", { writer: { reply: "Hello." } }, minutesAgo(10));
    expect((await member()).verdict).toBe("healthy");
    room.setTask(room.ask("again"), "writer", "indeterminate");
    expect(await member()).toMatchObject({ verdict: "room_blocked", repair: "unblock" });
  });
});
