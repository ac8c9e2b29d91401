// Faults that no wording names. Those with a number are rebuilt from public reports; the verdicts are model-labelled.
import { join } from "node:path";
import fs from "fs-extra";
import { describe, expect, test } from "vitest";
import { minutesAgo } from "../support/time.ts";
import {
  call,
  ended,
  error,
  failed,
  info,
  refusal,
  scene,
  start,
  talked,
  toolCall,
  twice,
  warning,
} from "./support.ts";

const english = (message) => message.in("en");

/** One turn whose lines each come so many seconds after its start. */
function timed(it, lines) {
  const at = minutesAgo(30);
  const lastAt = at + lines.at(-1)[0] * 1000;
  it.room.addTurn(it.bot, it.id, { at: lastAt, reply: "Done." });
  for (const [seconds, line] of [[0, start()], ...lines, [lines.at(-1)[0], ended()]]) {
    it.bot.log(line.replace("[S]", `[${it.id}]`).replace(/=S\b/g, `=${it.id}`), at + seconds * 1000);
  }
  return it.member();
}

describe("refusals", () => {
  test.each([
    [400, "La requête est refusée"],
    [400, "messages.4.timestamp: Extra inputs are not permitted"],
    [403, "Request not allowed"],
    [500, "Jinja: bad template"],
  ])("the same %s on each turn is shown in the provider's words: %s", async (status, words) => {
    const member = await twice(talked(), refusal(status, words));
    expect(member).toMatchObject({ verdict: "request_refused", repair: null });
    expect(member.findings[0].excerpt).toContain(words);
    expect(english(member.nextStep)).toContain("hermes-fix probe writer");
  });

  test("a refusal to stop thinking is the setting's fault, and never a rotation (85890)", async () => {
    const it = talked((settings) => Object.assign(settings, { agent: { reasoning_effort: "none" } }));
    const member = await twice(it, refusal(400, "该模型始终思考，不支持关闭思考"));
    const settings = [{ profile: "writer", path: ["agent", "reasoning_effort"], suggested: "medium" }];
    expect(member).toMatchObject({ verdict: "config_error", repair: null, settings });
    expect(english(member.nextStep)).toContain("profiles/writer/config.yaml");
  });

  test("Hermes' exact code names a fault whose words are unknown", async () => {
    const finished =
      "INFO tui_gateway.server: tui turn finished: agent_session_id=S status=error failure_reason=image_corrupt";
    const member = await twice(talked(), [...refusal(400, "Bild kaputt"), finished]);
    expect(member).toMatchObject({ verdict: "history_rejected", repair: "rotate" });
  });

  test("a certificate fault is found far down an untagged traceback (28260)", async () => {
    const frames = '  File "httpcore/_sync/connection.py", line 1, in connect\n'.repeat(120);
    const traceback = `ERROR agent.chat_completion_helpers: Streaming failed before delivery: Connection error.\nTraceback (most recent call last):\n${frames}httpcore.ConnectError: [SSL: CERTIFICATE_VERIFY_FAILED] self-signed certificate`;
    const member = await twice(talked(), [start(), traceback, failed("Connection error.")]);
    expect(member).toMatchObject({ verdict: "config_error", repair: null });
    expect(english(member.summary)).toContain("certificate");
  });

  test.each([
    ["http://127.0.0.1:8080/v1", "config_error", null],
    ["https://llm.example/v1", "context_overflow", "compress"],
  ])("an overflow at a tenth of the window on %s is %s (114644)", async (base_url, verdict, repair) => {
    const it = talked(({ model }) => Object.assign(model, { base_url, context_length: 262_144 }));
    it.turn({ at: minutesAgo(60), tokens: 26_000 });
    it.logged(refusal(500, "Context size has been exceeded."));
    expect(await it.member()).toMatchObject({ verdict, repair });
  });

  test("a server that is out of memory is not compressed for, though Hermes logs an overflow", async () => {
    const it = talked();
    it.turn({ at: minutesAgo(60), tokens: 50_000 });
    const gaveUp = error("Context length exceeded: 50,000 tokens. Cannot compress further.");
    it.logged([start(), failed("HTTP 400: Memory guard tripped; reduce the context length"), gaveUp]);
    expect(await it.member()).toMatchObject({ verdict: "provider_unstable", repair: null });
  });

  test("a server that counts every request as 4,095 tokens has a small window (43900)", async () => {
    const it = talked();
    it.turn({ tokens: 4095 });
    const member = await it.member();
    expect(member).toMatchObject({ verdict: "config_error", repair: null });
    expect(english(member.summary)).toContain("4,096");
  });

  test("a limit from days ago is dated, and not said to go on", async () => {
    const it = talked();
    const at = minutesAgo(3 * 1440);
    it.turn({ at, error: "HTTP 429: slow down" });
    const member = await it.member();
    expect(member.verdict).toBe("rate_limited");
    expect(member.at).toBeCloseTo(at, -5);
    expect(english(member.summary)).toMatch(/^At \d{4}-.* was limiting/);
  });
});

describe("before the first model call", () => {
  const signIn = (it, auth) => fs.outputJsonSync(join(it.bot.dir, "auth.json"), auth);
  const hasKey = (it) => fs.outputFileSync(join(it.bot.dir, ".env"), "OPENROUTER_API_KEY=sk-or-0123456789\n");

  test("prompts with no turn and no key name the variable (92795)", async () => {
    const member = await twice(
      talked(({ model }) => Object.assign(model, { provider: "gemini" })),
      [],
    );
    expect(member).toMatchObject({ verdict: "auth_failed", repair: null });
    expect(english(member.nextStep)).toContain(
      "GOOGLE_API_KEY in profiles/writer/.env, or run `hermes -p writer model`",
    );
  });

  test("with a key they are no_reply", async () => {
    const it = talked();
    hasKey(it);
    expect(await twice(it, [])).toMatchObject({ verdict: "no_reply", repair: null });
  });

  test.each([
    failed("No module named 'jiter'").replace("APIError", "ModuleNotFoundError"),
    "INFO tui_gateway.server: tui turn finished: agent_session_id=S status=error cause='list index out of range'",
  ])("an exception of Hermes' own is not blamed on the provider (%#)", async (line) => {
    expect(await twice(talked(), [start(), line])).toMatchObject({ verdict: "no_reply", repair: null });
  });

  test("a turn that crashed a moment ago is not working, though the record has no session tag", async () => {
    const it = talked();
    const crash =
      "ERROR gateway.run: Agent error in session k\nTraceback (most recent call last):\n  File x\nImportError: cannot import name 'y'";
    it.logged([start(), crash], { at: Date.now() - 5000 });
    const member = await it.member();
    expect(member).toMatchObject({ verdict: "no_reply", repair: null });
    expect(member.findings[0].excerpt).toBe("ImportError: cannot import name 'y'");
  });

  test.each([
    [(at) => ({ credential_pool: { openrouter: [{ last_status: "dead", last_status_at: at / 1000 }] } })],
    [(at) => ({ providers: { openrouter: { last_auth_error: { at: new Date(at).toISOString() } } } })],
  ])("a revoked sign-in counts until a later call succeeds (%#)", async (auth) => {
    const it = talked();
    it.turn({ at: minutesAgo(60) });
    signIn(it, auth(minutesAgo(40)));
    const member = await it.member();
    expect([member.verdict, member.findings[0].evidence]).toEqual(["auth_failed", "profiles/writer/auth.json"]);
    it.turn();
    expect((await it.member()).verdict).toBe("healthy");
  });

  test("a cooldown of days gives the reason, the date and the way out (31032)", async () => {
    const it = talked();
    const resetAt = Math.round(Date.now() / 1000 + 5 * 86_400) * 1000;
    const entry = { last_status: "exhausted", last_error_code: 429, last_error_reset_at: resetAt / 1000 };
    signIn(it, { credential_pool: { openrouter: [entry] } });
    const wren = "model=wren-9 provider=deepseek";
    const left =
      "WARNING tui_gateway.server: Primary rate-limited (429) (quota), falling back to deepseek model wren-9";
    it.logged([left, start(wren), call(900, wren), ended()], { reply: "Here." });
    const member = await it.member();
    expect(member).toMatchObject({ verdict: "on_fallback", resetAt });
    expect(member.findings[0].excerpt).toContain("rate-limited (429)");
    expect(english(member.nextStep)).toContain("`hermes -p writer auth reset openrouter`");
  });

  test("a member whose profile was deleted is said to be gone", async () => {
    const it = scene({ session: null });
    fs.removeSync(it.bot.dir);
    const member = await it.member();
    expect([member.verdict, english(member.summary)]).toEqual([
      "config_error",
      expect.stringContaining("no longer exists"),
    ]);
  });
});

describe("where the time went", () => {
  const took = (seconds, tokens) => call(tokens).replace("1.5s", `${seconds}s`);
  const compression = [
    [0, info("context compression started: session=S messages=90")],
    [95, info("context compression done: session=S messages=90->80")],
  ];

  test.each([
    ["provider", 124.5, "reasoning_effort", [[124.5, took(124.5)]]],
    ["queue", 70, "provider", [[72, took(2)]]],
    [
      "retries",
      90,
      "api_max_retries",
      [
        [80, failed("Request timed out.")],
        [80, warning("Retrying API call in 10.0s (attempt 1/3)")],
        [92, took(92)],
      ],
    ],
    ["compression", 95, "model", [...compression, [97, took(2, 70_000)]]],
    [
      "tools",
      100,
      "timeout",
      [
        [2, took(2)],
        [102, info("tool terminal completed (100.00s, 9 chars)")],
        [104, took(2)],
      ],
    ],
  ])("a long wait on the %s is slow, with no repair", async (on, seconds, key, lines) => {
    const member = await timed(talked(), lines);
    expect(member).toMatchObject({ verdict: "slow", repair: null, turns: [{ time: { [on]: seconds } }] });
    expect(member.settings[0].path.at(-1)).toBe(key);
  });

  test("many short waits, and the user's own, are not slow", async () => {
    const lines = [
      [40, took(40)],
      [340, info("tool clarify completed (300.00s, 9 chars)")],
      [380, took(40)],
    ];
    expect(await timed(talked(), lines)).toMatchObject({
      verdict: "healthy",
      turns: [{ time: { provider: 80, tools: 0 } }],
    });
  });

  test("a tool call with no result may be waiting for approval, and the terminal shows the time", async () => {
    const it = talked();
    it.logged([start(), call()], { at: minutesAgo(3) });
    it.bot.addMessages(it.id, toolCall("terminal", { command: "rm -r build" }), minutesAgo(3));
    expect(english((await it.member()).nextStep)).toContain("An approval may be open");
    expect((await it.box.cli(["check"])).stdout).toMatch(/When: \d{4}-.*\n.*Where the time went: tools \d+ s/);
  });
});
