import { bareUrl } from "../../system/url-secrets.ts";
import type { LogRecord } from "./record.ts";

const count = String.raw`[\d,]+`;

/**
 * What each message means, by how it starts: logs quote chat text and other logs, so nothing is searched loosely.
 * The first match wins. Group names become the fields of a LogEvent.
 */
const patterns = [
  ["accepted", /^tui prompt accepted:.*? agent_session_id=(?<session>\S+)/],
  ["start", /^conversation turn: session=(?<session>\S+)(?: model=(?<model>.*?) provider=(?<provider>\S*))?/],
  [
    "call",
    /^API call #(?<number>\d+):(?: model=(?<model>.*?) provider=(?<provider>\S*))?.*? in=(?<tokens>[\d,?]+) out=\S+(?:.*? latency=(?<seconds>[\d.]+)s)?/,
  ],
  [
    "ended",
    /^(?:Turn ended with pending[^\n]*?)?Turn ended: reason=(?<reason>.*?)(?:(?= (?:model|api_calls|budget|response_len|session)=).*?(?: response_len=(?<number>\d+))?(?: session=(?<session>\S+).*)?)?$/s,
  ],
  [
    "finished",
    /^tui turn finished:.*? agent_session_id=(?<session>\S+) status=(?<status>\w+)(?:.*? failure_reason=(?<reason>\w+))?(?:.*? cause=(?<detail>.*))?/s,
  ],
  [
    "failure",
    /^API call failed(?! after)(?: \(attempt (?<number>\d+)[^)]*\))?(?: error_type=(?<reason>\S+))?(?:.*? provider=(?<provider>\S*)(?: base_url=(?<baseUrl>\S*))? model=(?<model>.*?))?(?: .*?)?? summary=(?<detail>.*)/s,
  ],
  ["failure", /^Invalid API response \(retry/],
  ["failure", new RegExp(`^Stream stale for(?:.*? context=~(?<tokens>${count}))?`)],
  ["failure", /^(?:Non-streaming API call stale|Bedrock stream stale|Codex stream produced (?:no|life))/],
  [
    "failure",
    /^(?:Stream ended with no finish_reason|Clean EOF, no finish_reason|Partial stream (?:dropped|delivered))/,
  ],
  ["failure", /^Stream cut: /],
  ["backoff", /^(?:Retrying API call|Provider unavailable \(.*? retrying) in (?<seconds>[\d.]+)s/],
  ["cutCall", /^Unrepairable tool_call arguments/],
  [
    "fatal",
    new RegExp(
      String.raw`^API call failed after \d+ retries\. (?<detail>.*?)(?: \| provider=(?<provider>\S*) model=(?<model>.*?) msgs=\d+ tokens=~(?<tokens>${count}).*)?$`,
      "s",
    ),
  ],
  ["fatal", /^Non-retryable (?:client )?error[^:]*: (?<detail>.*)/s],
  ["fatal", /^(?:Invalid API response after|Output-cap error|agent init failed|Ollama runtime context too small)/],
  ["fatal", /^Model declined to respond/],
  ["crash", /^(?:Outer loop error|Agent error in session|Turn liveness watchdog|Refusing turn for session)/],
  ["overflow", /^Provider context rejection not explained by request size \(~(?<tokens>[\d,]+).*?: (?<detail>.*)/s],
  ["overflow", new RegExp(`^Context length exceeded(?:: (?<tokens>${count}) tokens)?`)],
  ["overflow", /^(?:Context compression failed after|413 (?:payload|compression)|Context overflow \()/],
  ["empty", /^(?:Empty|Reasoning-only) response /],
  ["fallback", /^Fallback activated: .*? (?:→|->) (?<model>.*) \((?<provider>[^()]*)\)/],
  [
    "fallback",
    /^Profile \S+ .*? (?<detail>refused for billing\S*) . using fallback (?<model>\S+) via (?<provider>[^\s.]+)/,
  ],
  ["earlyFallback", /^(?<detail>Primary (?:auth failed|rate-limited).*), falling back to/s],
  ["earlyFallback", /^(?<detail>Primary provider (?:auth failed|rate-limited).*?)(?: . trying fallback.*)?$/s],
  ["fallbackFault", /^(?:Fallback skip:|Fallback to \S+ failed|Failed to activate fallback)/],
  ["cooldown", /^(?:Rate-limit backoff level \d+: cooldown|Nous rate limit recorded: resets in) (?<seconds>\d+)/],
  ["keyFault", /^credential pool: marking .*? (?:exhausted|DEAD) \((?<detail>status=\d+[^)]*)\)/],
  [
    "pressure",
    new RegExp(
      String.raw`^Pre(?:flight|-API) compression: ~(?<tokens>${count}) (?:request )?tokens >= (?<trigger>${count}) threshold(?: \((?:model (?<model>.*?), ctx |context=)(?<window>\d+(?:,\d{3})*))?`,
    ),
  ],
  [
    "compressing",
    new RegExp(String.raw`^context compression started: session=(?<session>\S+)(?:.*? tokens=~(?<tokens>${count}))?`),
  ],
  ["compressed", /^context compression done: session=(?<session>\S+)/],
  ["noProgress", /^Compression made no progress \(session=(?<session>[^)]+)/],
  [
    "noProgress",
    /^context compression attempt telemetry: (?=.*"failure_class": ?"no_progress").*"session_id": ?"(?<session>[^"]+)/,
  ],
  ["noProgress", /^(?:Compaction did not clear the threshold|Compression skipped . repeated compaction)/],
  ["lockHeld", /^compression skipped: another path is compressing session=(?<session>\S+)/],
  [
    "summaryFault",
    /^(?:Failed to generate context summary|Context compression: no provider|No auxiliary LLM provider for compression|Summary generation failed)/,
  ],
  [
    "summaryFault",
    /^Auxiliary compression\b(?!: using )(?:.*no fallback available|(?!.*(?:trying|falling back)).*\b40[1-4]\b)/,
  ],
  ["summaryFault", /^Compaction completed with a deterministic fallback summary/],
  [
    "summaryStall",
    /^(?:Context compression (?:stalled|made no progress for|reached its total)|(?:Turn-start p|P)reflight compression timed out)/,
  ],
  ["titleDropped", /^Dropping pending title for session (?!.*too long)/],
  ["tool", /^tool (?<tool>\S+) (?:completed|cancelled) \((?<seconds>[\d.]+)s/],
  ["toolFault", /^Tool (?<tool>\S+) returned error \((?<seconds>[\d.]+)s/],
  ["toolFault", /^(?:Tool (?<tool>\S+) returned error|concurrent tool batch timed out)/],
  ["toolFault", /^sequential tool (?<tool>\S+) timed out/],
  ["storageFault", /^Session DB (?:append_message|creation|compression split) failed/],
  [
    "storageFault",
    /^(?:(?:Incremental tool-call|Early turn-start session) persistence|finalize_turn: _persist_session) failed/,
  ],
] as const;

/** Warnings that repeat another record, or that every start of Hermes gives. */
const routine =
  /^(?:check_fn \S+ (?:returned False|raised)|Stored system prompt for session|Fallback |credential pool:|Auxiliary |Title generation failed|Background (?:memory\/skill )?review|tirith |(?:Deterministic|Repeated) empty response detected|Could not determine context length|Iteration summary emitted tool calls)/;

export type EventKind = (typeof patterns)[number][0] | "traceback" | "unknown";

/** A record that bears on a session's turns. */
export interface LogEvent {
  kind: EventKind;
  /** The writer's wall clock as read; epoch milliseconds once the zone has been calibrated. */
  at: number;
  sessionId: string | null;
  evidence: string;
  /** The provider's words for a failure, else the message. Empty for the kinds whose fields say it all. */
  text: string;
  route: { provider: string | null; model: string; baseUrl: string | null } | null;
  /** It says of itself that it is Hermes' background review, which runs under the member's session id. */
  review: boolean;
  /** A call's number, a failure's attempt, or the length of a turn's reply. */
  number?: number;
  tokens?: number;
  window?: number;
  trigger?: number;
  seconds?: number;
  reason?: string;
  status?: string;
  tool?: string;
}

const textless: EventKind[] = [
  "accepted",
  "start",
  "call",
  "ended",
  "empty",
  "pressure",
  "compressing",
  "compressed",
  "tool",
  "backoff",
  "cutCall",
];

function isReview(kind: EventKind, message: string): boolean {
  if (kind === "start") return /^[^'"]* msg=['"]Review the conversation above/.test(message);
  // A review is allowed sixteen steps, which tells its end apart on builds that do not name the origin.
  if (kind === "ended") return / origin=background_review| api_calls=\d+\/16 /.test(message);
  return kind === "failure" && /^[^:]* thread=bg-review/.test(message);
}

function numberIn(text: string | undefined): number | undefined {
  return text && text !== "?" ? Number(text.replaceAll(",", "")) : undefined;
}

/** Null for a record that says nothing about a turn. A warning that no pattern knows is of kind `unknown`. */
export function eventOf(record: LogRecord, evidence: string): LogEvent | null {
  const { message, clock: at, tag } = record;
  if (message.startsWith("[subagent")) return null;
  for (const [kind, pattern] of patterns) {
    const match = pattern.exec(message);
    if (!match) continue;
    const { session, model, provider, baseUrl, detail, reason, status, tool, ...figures } = match.groups ?? {};
    const words = kind === "failure" && reason ? `${reason}: ${detail}` : (detail ?? message);
    return {
      kind,
      at,
      sessionId: session && session !== "none" ? session : tag,
      evidence,
      text: textless.includes(kind) || (kind === "finished" && !detail) ? "" : words,
      route: model ? { provider: provider || null, model, baseUrl: baseUrl ? bareUrl(baseUrl) : null } : null,
      review: isReview(kind, message),
      reason,
      status,
      tool,
      ...Object.fromEntries(Object.entries(figures).map(([name, text]) => [name, numberIn(text)])),
    };
  }
  if (record.level === "INFO" || record.level === "DEBUG" || routine.test(message)) return null;
  return bareEvent("unknown", record, evidence, `${record.level} ${record.logger}: ${message}`);
}

export function bareEvent(kind: EventKind, record: LogRecord, evidence: string, text: string): LogEvent {
  return { kind, at: record.clock, sessionId: record.tag, evidence, text, route: null, review: false };
}

export function ofKind(events: LogEvent[], ...kinds: EventKind[]): LogEvent[] {
  return events.filter((event) => kinds.includes(event.kind));
}

/** The events that tell of a main call that failed. Some fallback lines are the only word of one. */
export function faultsIn(events: LogEvent[]): LogEvent[] {
  return events.filter(
    ({ kind, text }) =>
      ["failure", "fatal", "overflow", "earlyFallback", "keyFault"].includes(kind) ||
      (kind === "fallback" && text.startsWith("refused")),
  );
}
