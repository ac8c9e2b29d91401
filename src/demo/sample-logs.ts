import type { SampleProfile } from "./sample-profile.ts";

interface SampleRoute {
  provider: string;
  model: string;
}

export interface SampleTurn {
  /** When the turn ends, in epoch milliseconds; by default, when `addMessages` puts its last message. */
  at?: number;
  /** The prompt's size as the provider counts it. */
  tokens?: number;
  route?: SampleRoute;
  /** The provider's words, such as `HTTP 429: Rate limit exceeded`. The primary fails with them. */
  error?: string;
  /** After `error`, the fallback answers; without this the turn fails. */
  fallback?: boolean;
  /** `empty`: every reply is blank. `overflow`: the request is refused as too long. `open`: it is still running. */
  outcome?: "answered" | "empty" | "overflow" | "open";
}

/** The routes of `sampleConfig`. */
const primary: SampleRoute = { provider: "openrouter", model: "acme/owl-2" };
const fallback: SampleRoute = { provider: "deepseek", model: "wren-9" };
const stepMs = 200;

/** The records of one turn as Hermes words them, without their timestamps. */
export function turnRecords(sessionId: string, turn: SampleTurn = {}): string[] {
  const { tokens = 12_000, route = primary, error, outcome = "answered" } = turn;
  const loop = (level: string, text: string): string => `${level} [${sessionId}] agent.conversation_loop: ${text}`;
  const call = ({ model, provider }: SampleRoute, out: number): string =>
    loop(
      "INFO",
      `API call #1: model=${model} provider=${provider} in=${tokens} out=${out} total=${tokens + out} latency=2.4s`,
    );
  const ended = (reason: string, model: string, length: number): string =>
    loop(
      "INFO",
      `Turn ended: reason=${reason} model=${model} api_calls=1/500 budget=1/500 tool_turns=0 last_msg_role=assistant response_len=${length} session=${sessionId}`,
    );
  const failed = (summary: string): string =>
    loop(
      "WARNING",
      `API call failed (attempt 1/3) error_type=APIStatusError thread=Thread-7 (run):8810 provider=${route.provider} base_url=https://llm.example/v1 model=${route.model} summary=${summary}`,
    );
  const answer = (by: SampleRoute): string[] => [
    call(by, 160),
    ended("text_response(finish_reason=stop)", by.model, 640),
  ];
  const start = `INFO [${sessionId}] agent.turn_context: conversation turn: session=${sessionId} model=${route.model} provider=${route.provider} platform=desktop history=12 msg='[Group chat: ...'`;
  const size = tokens.toLocaleString("en-US");
  if (error && turn.fallback) {
    const activated = `INFO [${sessionId}] agent.chat_completion_helpers: Fallback activated: ${route.model} → ${fallback.model} (${fallback.provider})`;
    return [start, failed(error), activated, ...answer(fallback)];
  }
  if (error) {
    const tail = `provider=${route.provider} model=${route.model} msgs=13 tokens=~${size}`;
    return [start, failed(error), loop("ERROR", `API call failed after 3 retries. ${error} | ${tail}`)];
  }
  const endings = {
    answered: answer(route),
    open: [],
    empty: [
      call(route, 0),
      loop(
        "WARNING",
        `Empty response (no content or reasoning) after 3 retries. No fallback available. model=${route.model}`,
      ),
      ended("empty_response_exhausted", route.model, 7),
    ],
    overflow: [
      failed("HTTP 400: Your input exceeds the context window of this model."),
      loop("ERROR", `Context length exceeded: ${size} tokens. Cannot compress further.`),
    ],
  };
  return [start, ...endings[outcome]];
}

/** Appends records to the profile's agent.log, a moment apart, the last at `at`. */
export function logRecords(profile: SampleProfile, records: string[], at: number = Date.now() - 600_000): void {
  for (const [index, record] of records.entries()) profile.log(record, at - (records.length - 1 - index) * stepMs);
}

/** Logs one turn. A Bot is green only if its store also ends with a prompt and a reply at about that time. */
export function logTurn(profile: SampleProfile, sessionId: string, turn: SampleTurn = {}): void {
  logRecords(profile, turnRecords(sessionId, turn), turn.at);
}
