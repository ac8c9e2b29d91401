// The verdicts are model-labelled.
import { expect, test } from "vitest";
import { sandbox } from "../support/sandbox.ts";
import { bot, config, user, writeHome } from "./by-hand.ts";
import { call, codes, ended, error, failed, info, start, toolCall, warning } from "./support.ts";

const wren = "model=wren-9 provider=deepseek";
const switched = info("Fallback activated: acme/owl-2 → wren-9 (deepseek)");
const refused = (status, words) => error(`Non-retryable client error: Error code: ${status} - {'message': '${words}'}`);
const answered = [user(), bot()];
const asked = ["user", "Draft the intro"];
const twice = (line) => ({ turn: [{ ...user(), ago: 10 }, user()], log: [[10, line], line] });
const pressure = info("Pre-API compression: ~812,300 request tokens >= 200,000 threshold");
const summary401 = "WARNING agent.auxiliary_client: Auxiliary compression failed: Error code: 401";
const large = { earlier: 40, filler: "word ".repeat(1500) };
const quiet = `${config}logging: {level: WARNING}`;
const desktopLine = (text) => (name, at) => `[${new Date(at).toISOString()}] [hermes] ${text.replace("%", name)}`;
const noSlot = desktopLine('Local backend start for "%" timed out while waiting for a free slot.');

/** By profile: the verdict, the repair and a finding that must be there, then what is on disk. */
const cases = {
  whole_turn: [
    "healthy",
    { turn: answered, log: [start(), call(), ended()], room: [asked, ["member", "Here it is."]] },
  ],
  call_only: ["healthy", { turn: answered, log: [call()] }],
  seeded_at_once: ["healthy", { turn: answered, log: [call(), ended()], seededAtOnce: true }],
  short_call: [
    "healthy",
    { turn: answered, log: [info("API call #3: model=acme/owl-2 provider=openrouter in=900 out=9")] },
  ],
  back_on_primary: [
    "healthy",
    { turn: answered, log: [[5, failed("HTTP 429: slow")], [5, switched], [5, call(900, wren)], call()] },
  ],
  quiet_bot: ["passed", { turn: [user(), bot("(pass)")], log: [call()] }],
  mid_turn: ["slow", { log: [start(), call()], ago: 5 }],
  fell_back: ["on_fallback", { turn: answered, log: [failed("HTTP 429: slow"), switched, call(900, wren)] }],
  hidden_key: ["auth_failed", { turn: answered, log: [refused(401, "bad key"), switched, call(900, wren), ended()] }],
  gave_up_first: [
    "on_fallback",
    {
      turn: answered,
      log: [error("API call failed after 3 retries. HTTP 503: down"), switched, call(900, wren), ended()],
    },
  ],
  half_full: ["context_high compress checkpoint_due", { turn: answered, log: [call(70_000), ended()] }],
  half_full_no_log: ["context_high compress", { ...large, turn: answered }],
  half_full_no_summary: [
    "context_high compress summarizer_down",
    { turn: answered, log: [start(), summary401, call(70_000), ended()] },
  ],
  limited: ["rate_limited", { ...large, log: [failed("HTTP 429: slow")] }],
  limited_after_seed: ["rate_limited", { seededAtOnce: true, log: [failed("HTTP 429: slow")] }],
  stalled: ["provider_unstable", { log: [warning("Stream stale for 180s (threshold 180s) — no chunks received.")] }],
  blank: ["provider_unstable", { log: [call(), info("Turn ended: reason=empty_response_exhausted session=S")] }],
  no_log: ["unverified", { turn: answered }],
  old_log: [
    "unverified",
    {
      turn: [{ ...user(), ago: 9 }, { ...bot(), ago: 9 }, ...answered],
      log: [
        [9, call()],
        [9, ended()],
      ],
    },
  ],
  answered_since: ["unverified", { turn: answered, log: [[10, error("Context length exceeded: 140,210 tokens.")]] }],
  warnings_only: ["unverified", { turn: answered, config: quiet, log: [failed("HTTP 400: prompt is too long")] }],
  huge_and_blank: [
    "context_overflow compress",
    {
      earlier: 800,
      log: [info("API call #412: in=471220 out=0"), info("Turn ended: reason=empty_response_exhausted")],
    },
  ],
  no_summariser: [
    "context_overflow rotate summarizer_down",
    { config: config.replace("128000", "1000000"), log: [pressure, summary401, pressure, pressure] },
  ],
  summary_retried: [
    "context_overflow compress",
    {
      log: [
        start(),
        "INFO [S] agent.auxiliary_client: Auxiliary compression: payment error on nous (402), trying fallback",
        info("context compression done: session=S messages=212->31"),
        error("Context length exceeded: 140,210 tokens. Cannot compress further."),
      ],
    },
  ],
  output_cap: [
    "config_error",
    {
      earlier: 0,
      config: config.replace("128000", "128000\n  max_tokens: 128000"),
      log: [error("Context length exceeded: 5,140 tokens. Cannot compress further.")],
    },
  ],
  empty_message: ["history_rejected rotate", twice(refused(400, "Message 17 (assistant) has no content"))],
  refused_setting: ["config_error", twice(refused(400, "thinking is not supported with this endpoint"))],
  refused_system_role: ["config_error", twice(refused(400, "messages[0].role does not accept developer"))],
  second_turn: [
    "request_refused",
    {
      earlier: 0,
      log: twice(refused(400, "reasoning_content must be passed back")).log,
      turn: [
        ...[user(), ...[...Array(12).keys()].flatMap((n) => toolCall("read_file", { n }, "text")), bot()].map(
          (row) => ({ ...row, ago: 20 }),
        ),
        ...twice().turn,
      ],
    },
  ],
  old_provider: [
    "stale_route reroute",
    {
      row: { model: "lark-1", model_config: '{"provider": "nous"}' },
      log: [failed("HTTP 402: no credit", "provider=nous base_url=https://n.example/v1 model=lark-1")],
    },
  ],
  no_credit: ["quota_exhausted", { log: [refused(402, "Payment Required")] }],
  no_prefix: [
    "model_unavailable",
    { log: Array(3).fill(warning("API call failed summary=HTTP 404: 404 page not found")) },
  ],
  looping: [
    "agent_loop",
    {
      turn: [
        user(),
        ...Array(6)
          .fill(toolCall("read_file", {}, "no"))
          .flat(),
      ],
      log: [call()],
    },
  ],
  step_limit: ["agent_loop", { log: [info("Turn ended: reason=max_iterations_reached(90/90)")] }],
  question: ["waiting_on_user", { turn: [user(), ...toolCall("clarify", {})] }],
  lost_answer: ["delivery_gap", { turn: [...answered, bot("(pass)")], log: [call(), ended()], room: [asked] }],
  undelivered: ["delivery_gap", { turn: answered, log: [call(), ended()], room: [asked] }],
  chat_outside_room: ["healthy", { turn: answered, log: [call(), ended()], room: [] }],
  no_slot: ["no_backend_slot", { desktop: noSlot }],
  no_slot_no_session: ["no_backend_slot", { row: null, room: [asked], desktop: noSlot }],
  down: ["backend_down", { desktop: desktopLine('Hermes backend for profile "%" failed to start: exit 1') }],
  locked: ["session_locked", { sql: "INSERT INTO session_turn_leases VALUES ($S, 'pid=1', 1, 4e9)" }],
  unsaved: ["storage_fault", { log: [warning("Session DB append_message failed: database is locked")] }],
  never_asked: ["not_dispatched", { row: null, room: [asked] }],
  title_held: [
    "auth_failed - title_collision",
    {
      row: { archived: 1 },
      log: ["INFO tui_gateway.server: Dropping pending title for session x1: Title is already in use by session S"],
    },
  ],
};

test.each([
  { skew: 0, configFirst: true },
  { skew: 0.5, configFirst: false },
  { skew: -3, configFirst: false },
  { skew: 3, configFirst: true },
])("homes written by hand, with the log $skew minutes off", async (variant) => {
  const box = sandbox();
  const entries = Object.entries(cases);
  writeHome(box.root, Object.fromEntries(entries.map(([name, [, spec]]) => [name, spec])), variant);
  const { rooms } = await box.json(["check"], { env: { TZ: "UTC" } });
  const found = entries.map(([name, [expected]]) => {
    const member = rooms.flatMap(({ members }) => members).find(({ profile }) => profile === name);
    const finding = codes(member).find((code) => code === expected.split(" ")[2]);
    return [name, [member.verdict, member.repair ?? (finding && "-"), finding].filter(Boolean).join(" ")];
  });
  expect(Object.fromEntries(found)).toEqual(Object.fromEntries(entries.map(([name, [expected]]) => [name, expected])));
});
