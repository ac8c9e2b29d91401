import { join } from "node:path";
import * as fc from "fast-check";
import fs from "fs-extra";
import { describe, expect, test } from "vitest";
import { logRecords, logTurn, turnRecords } from "../../src/demo/sample-logs.ts";
import { SampleProfile } from "../../src/demo/sample-profile.ts";
import { membersIn } from "../../src/diagnosis/report.ts";
import { eventOf } from "../../src/hermes/logs/events.ts";
import { LogFiles } from "../../src/hermes/logs/log-files.ts";
import { mainCallsSince } from "../../src/hermes/logs/main-calls.ts";
import { parseRecord } from "../../src/hermes/logs/record.ts";
import { call, check, codes, ended, homeOf, scene, start } from "../diagnosis/support.ts";
import { minutesAgo } from "../support/time.ts";

const agentLog = (profile) => join(profile.dir, "logs", "agent.log");
const rewrite = (profile, change) =>
  fs.writeFileSync(agentLog(profile), change(fs.readFileSync(agentLog(profile), "utf8")));
const noise = (profile, megabytes, at) => {
  profile.log(`INFO other.logger: ${"busy ".repeat(200)}`, at);
  const line = `${fs.readFileSync(agentLog(profile), "utf8").trimEnd().split("\n").at(-1)}\n`;
  fs.appendFileSync(agentLog(profile), line.repeat(megabytes * 1000));
};

describe("logs as people have them", () => {
  test.each([
    ["a BOM and CRLF", ({ bot }) => rewrite(bot, (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`)],
    ["a torn last line", ({ bot }) => fs.appendFileSync(agentLog(bot), "2026-10-09 10:1")],
    ["bytes that are not text", ({ bot }) => fs.appendFileSync(agentLog(bot), Buffer.from([0, 0xff, 0xfe, 10]))],
    ["a copy in errors.log", ({ bot }) => fs.copySync(agentLog(bot), join(bot.dir, "logs", "errors.log"))],
    ["another profile's file", ({ bot, root }) => fs.moveSync(agentLog(bot), agentLog(root))],
    [
      "rotation in mid-turn",
      ({ bot }) => {
        const lines = fs.readFileSync(agentLog(bot), "utf8").split(/(?<=\n)/);
        fs.writeFileSync(`${agentLog(bot)}.2`, lines.slice(0, 2).join(""));
        fs.writeFileSync(`${agentLog(bot)}.1`, lines.slice(2, 4).join(""));
        fs.writeFileSync(agentLog(bot), lines.slice(4).join(""));
      },
    ],
    ["megabytes of later lines", ({ bot }) => noise(bot, 3, minutesAgo(5))],
  ])("%s", async (_, change) => {
    const it = scene();
    it.turn({ error: "HTTP 429: slow down", fallback: true });
    change(it);
    expect(await it.member()).toMatchObject({
      verdict: "on_fallback",
      route: { runtime: { model: "wren-9" } },
      turns: [{ tokens: 12_000, loop: { steps: 1 } }],
    });
  });

  test.each([-8, -3.5, 5.75, 13])("a writer %s hours from our zone, then a marker in our own", async (hours) => {
    const it = scene();
    const at = minutesAgo(30);
    it.room.addTurn(it.bot, it.id, { at });
    logTurn(it.bot, it.id, { at: at + hours * 3_600_000 });
    const member = await it.member();
    expect(member.verdict).toBe("healthy");
    expect(Math.abs(member.turns[0].at - at)).toBeLessThan(2000);
    it.turn({ at: minutesAgo(2), tokens: 777 });
    expect(mainCallsSince(it.home(), [it.id], minutesAgo(3)).map(({ tokens }) => tokens)).toEqual([777]);
  });

  test("a copied profile has the same session id, and each Bot is judged by its own turns", async () => {
    const it = scene();
    it.turn({ at: minutesAgo(30) });
    const copy = new SampleProfile(it.box.root, "copy");
    fs.copySync(it.bot.dir, copy.dir);
    it.room.addTurn(copy, it.id, { at: minutesAgo(10), reply: null, delivered: false });
    logTurn(copy, it.id, { at: minutesAgo(10), error: "HTTP 401: bad key" });
    const verdicts = membersIn(await check(homeOf(it.box))).map(({ profile, verdict }) => [profile, verdict]);
    expect(Object.fromEntries(verdicts)).toMatchObject({ writer: "healthy", copy: "auth_failed" });
  });

  test("a symlinked home whose path has spaces and Chinese", async () => {
    const it = scene();
    it.turn();
    const moved = join(it.box.dir, "我的 資料");
    fs.moveSync(it.box.root, moved);
    fs.symlinkSync(moved, it.box.root, "junction");
    expect((await check(homeOf(it.box))).rooms[0].members[0].verdict).toBe("healthy");
  });

  test("a line of 100 MB is skipped with a finding", async () => {
    const it = scene();
    it.turn();
    const megabyte = "x".repeat(1024 * 1024);
    for (let count = 0; count < 100; count++) fs.appendFileSync(agentLog(it.bot), megabyte);
    const report = await it.report();
    expect(codes(report)).toEqual(["log_line_skipped"]);
    expect(report.rooms[0].members[0].verdict).toBe("healthy");
  });

  test("reading stops once the member is explained", async () => {
    const it = scene();
    // Had it been reached, this line would be reported.
    it.bot.writeFile("logs/agent.log", `${"x".repeat(1024 * 1024)}\n`);
    noise(it.bot, 1, minutesAgo(90));
    it.turn();
    expect(codes(await it.report())).toEqual([]);
  });

  test("another session's failed summary is not this member's", async () => {
    const it = scene();
    const others = [
      "INFO agent.conversation_compression: context compression started: session=other messages=9",
      call(),
      "WARNING agent.context_compressor: Failed to generate context summary: 401",
    ];
    it.logged([start(), ...others, ended()], { reply: "Yes." });
    expect(codes(await it.member())).toEqual(["healthy"]);
  });

  test.each([
    [
      "ours began first, and the other's failed",
      ["began us", "began other", "fault", "failed other", "worked us"],
      false,
    ],
    [
      "ours began last, and the other's failed",
      ["began other", "began us", "fault", "worked us", "failed other"],
      false,
    ],
    ["ours had finished", ["began other", "began us", "worked us", "fault"], false],
    ["neither has finished", ["began other", "began us", "fault"], false],
    ["ours began first, and failed", ["began us", "began other", "fault", "worked other", "failed us"], true],
    ["the other had finished", ["began us", "began other", "worked other", "fault"], true],
  ])("two Bots compress at once and one summary fails: %s", async (_, story, isOurs) => {
    const it = scene();
    const records = story.map((line) => {
      const [what, who] = line.split(" ");
      const session_id = who === "us" ? it.id : "other";
      const failure_class = what === "failed" ? "summary_generation_failed" : null;
      if (what === "fault") return "WARNING agent.context_compressor: Failed to generate context summary: 401";
      const words =
        what === "began"
          ? `started: session=${session_id} messages=9`
          : `attempt telemetry: ${JSON.stringify({ failure_class, session_id })}`;
      return `INFO agent.conversation_compression: context compression ${words}`;
    });
    it.logged([start(), ...records, call(), ended()], { reply: "Yes." });
    expect(codes(await it.member()).includes("summarizer_down")).toBe(isOurs);
  });

  test("main calls leave out reviews, subagents and other sessions", () => {
    const it = scene();
    const subagent = call(3).replace("API call", "[subagent-0] API call");
    it.logged([
      start(),
      subagent,
      call(1),
      ended(),
      start(undefined, "Review the conversation above"),
      call(2),
      ended(),
    ]);
    logRecords(it.bot, turnRecords(`${it.id}x`));
    expect(mainCallsSince(it.home(), [it.id], 0)).toMatchObject([
      { tokens: 1, model: "acme/owl-2", latencySeconds: 1.5 },
    ]);
  });
});

describe("properties", () => {
  const seed = 20_261_009;
  const header = "2026-10-09 10:15:00,123";
  const read = (text) => {
    const record = parseRecord(`${header} ${text}`);
    return record && eventOf(record, "");
  };

  test("chunks give back every line that fits, once and at its own offset", async () => {
    const it = scene();
    const lengths = fc.array(
      fc.oneof(fc.nat(200), fc.nat(200_000), fc.integer({ min: 262_140, max: 262_148 }), fc.constant(600_000)),
      { maxLength: 8 },
    );
    const property = fc.property(lengths, fc.boolean(), (sizes, torn) => {
      const lines = sizes.map((size, index) => `${index}${"x".repeat(size)}`);
      const text = lines.join("\n") + (torn ? "" : "\n");
      it.bot.writeFile("logs/agent.log", text);
      const logs = new LogFiles(it.home());
      const seen = [];
      for (const chunk of logs.chunks(logs.series(it.bot.dir, "agent.log")[0])) {
        expect(text.startsWith(chunk.bytes.toString(), chunk.offset)).toBe(true);
        seen.unshift(...chunk.bytes.toString().split("\n").filter(Boolean));
      }
      const short = (line) => line.length < 262_000;
      expect(seen.filter(short)).toEqual(lines.filter(short));
      expect(seen.every((line) => lines.includes(line))).toBe(true);
      expect(logs.findings.length > 0).toBe(seen.length < lines.length);
    });
    await fc.assert(property, { seed, numRuns: 60 });
  });

  test("a call keeps its route and size, whatever fields follow", async () => {
    const name = fc.stringMatching(/^[a-z][\w./:@-]{0,30}$/);
    const property = fc.property(name, name, fc.nat(), fc.string(), (model, provider, tokens, tail) => {
      const event = read(`${call(tokens, `model=${model} provider=${provider}`)} upstream=${tail}`);
      expect(event).toMatchObject({ kind: "call", tokens, route: { model, provider }, sessionId: "S" });
    });
    await fc.assert(property, { seed });
  });

  test("no quoted record becomes an event of its own kind or session", async () => {
    const quoted = fc.constantFrom(...turnRecords("other", { error: "HTTP 401: no", fallback: true }));
    const property = fc.property(fc.string(), quoted, (before, record) => {
      const event = read(`WARNING [S] agent.tool_executor: Tool terminal returned error (1s): ${before}${record}`);
      expect(event).toMatchObject({ kind: "toolFault", sessionId: "S" });
    });
    await fc.assert(property, { seed });
  });

  test("a record torn anywhere never gives a wrong size", async () => {
    const line = call(471_220);
    const property = fc.property(fc.nat(line.length), (length) => {
      expect([undefined, 471_220]).toContain(read(line.slice(0, length))?.tokens);
    });
    await fc.assert(property, { seed, numRuns: 300 });
  });
});
