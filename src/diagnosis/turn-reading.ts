import type { Config } from "../hermes/config/read-config.ts";
import { faultsIn, type LogEvent, ofKind } from "../hermes/logs/events.ts";
import type { Turn } from "../hermes/logs/turns.ts";
import { classifyProviderError, gist, mentions, statusIn, verdictFor } from "./provider-fault.ts";
import { reasonCodes } from "./reason-codes.ts";
import type { Verdict } from "./report.ts";
import { sameRoute } from "./same-route.ts";

/** Why a main call, or a whole turn, failed. */
export interface Fault {
  /** Null where the wording is not understood. */
  verdict: Verdict | null;
  at: number;
  text: string;
  evidence: string;
}

/** One logged turn, as the rules need it. */
export interface TurnReading extends Turn {
  evidence: string;
  outcome: "answered" | "empty" | "failed" | "open" | "other";
  endReason: string | null;
  reasonCode: string | null;
  /** The route that the turn set out on, and its last successful main call. */
  firstRoute: LogEvent["route"];
  lastCall: LogEvent | null;
  /** It switched to a fallback, or began on one. */
  onFallback: boolean;
  /** What the first route did not recover from; and the same for a fallback. In a turn begun on one, they are one. */
  fault: Fault | null;
  fallbackFault: Fault | null;
}

/** Python's own exceptions: a bug or a broken install, which Hermes logs as a failed call. */
const ownException = /^(?:Import|ModuleNotFound|Name|UnboundLocal|Attribute|Type|Key|Index|Syntax|Recursion)Error: /;

function verdictOf({ kind, text }: LogEvent): Verdict | null {
  if (kind === "overflow") return "context_overflow";
  if (text.startsWith("Stream cut:")) return "agent_loop";
  return ownException.test(text) && !mentions(text, "proxy") ? "no_reply" : classifyProviderError(text);
}

function faultOf(event: LogEvent): Fault {
  return { verdict: verdictOf(event), at: event.at, text: event.text, evidence: event.evidence };
}

/** Hermes takes a dropped connection, a full memory or any word of `max_tokens` for an overflow, and logs it as one. */
function rulesOutOverflow({ verdict, text }: Fault): boolean {
  if (verdict === "provider_unstable") return statusIn(text) === null || mentions(text, "memory");
  return verdict !== null && verdict !== "context_overflow";
}

/** A failure that a successful call followed on the same route was only a retry. */
function unrecovered(events: LogEvent[]): Fault | null {
  const since = events.slice(events.findLastIndex(({ kind }) => kind === "call") + 1);
  const faults = faultsIn(since);
  // The provider's words say more than Hermes' closing line, and a spent key may have been replaced by another.
  const spoken = faults.filter(({ kind }) => kind !== "keyFault");
  const read = (spoken.length > 0 ? spoken : faults).map(faultOf);
  const lastFailure = ofKind(since, "failure").map(faultOf).at(-1);
  const fault =
    lastFailure && rulesOutOverflow(lastFailure) && since.some(({ kind }) => kind === "overflow")
      ? lastFailure
      : (read.findLast(({ verdict }) => verdict) ?? read.at(-1));
  if (!fault || statusIn(fault.text) !== null) return fault ?? null;
  // A bad certificate or proxy is logged as a lost connection. Only the traceback tells.
  const raised = ofKind(since, "traceback").map(faultOf);
  return raised.findLast(({ verdict }) => verdict === "config_error") ?? fault;
}

function outcomeOf(turn: Turn, ended: LogEvent | undefined, finished: LogEvent | undefined): TurnReading["outcome"] {
  const reason = ended?.reason ?? "";
  const lastSwitch = turn.events.findLastIndex(({ kind }) => kind === "fallback");
  if (ofKind(turn.events.slice(lastSwitch + 1), "fatal", "overflow").length > 0) return "failed";
  if (reason.startsWith("text_response") && ended?.number !== 0 && finished?.status !== "error") return "answered";
  if (reason.startsWith("interrupted") || finished?.status === "interrupted") return "other";
  const lastReply = ofKind(turn.events, "call", "empty", "failure").at(-1);
  if (
    reason === "empty_response_exhausted" ||
    (reason.startsWith("text_response(") && ended?.number === 0) ||
    lastReply?.kind === "empty"
  ) {
    return "empty";
  }
  if (finished?.status === "error" || reason === "all_retries_exhausted_no_response") return "failed";
  return ended ? "other" : "open";
}

/** Where the loop's own reason for ending is a code, it is the more precise one. */
function codeOf(ended: LogEvent | undefined, finished: LogEvent | undefined): string | undefined {
  return reasonCodes.has(ended?.reason ?? "") && ended?.reason !== "unknown" ? ended?.reason : finished?.reason;
}

/** A turn can fail with no failed call on record; then its last lines are all there is. */
function closingFault(ended: LogEvent | undefined, finished: LogEvent | undefined): Fault | null {
  const event = finished?.status === "error" ? finished : ended;
  const verdict = verdictFor(event?.text ?? "", codeOf(ended, finished));
  if (!event || (!verdict && !event.text)) return null;
  return { verdict, at: event.at, text: event.text, evidence: event.evidence };
}

/** Hermes' code is for the turn's last error, so it speaks for the first route only if that one failed alike. */
function withCode(fault: Fault | null, last: Fault | null, code: string | undefined): Fault | null {
  if (
    !fault ||
    !last ||
    gist(fault.text) !== gist(last.text) ||
    fault.verdict === "context_overflow" ||
    fault.verdict === "no_reply"
  )
    return fault;
  return { ...fault, verdict: verdictFor(fault.text, code) ?? fault.verdict };
}

/** Where the lines between two turns are missing, a call on the primary after a switch shows that the switch is over. */
function returnedToPrimary(events: LogEvent[], config: Config | undefined): boolean {
  const last = ofKind(events, "call", "fallback").at(-1);
  const target = ofKind(events, "fallback").at(-1)?.route;
  return (
    Boolean(target) && last?.kind === "call" && sameRoute(last.route, config?.primary) && !sameRoute(last.route, target)
  );
}

export function readTurn(turn: Turn, config: Config | undefined): TurnReading {
  const { events } = turn;
  const [ended, finished] = [ofKind(events, "ended").at(-1), ofKind(events, "finished").at(-1)];
  const lastCall = ofKind(events, "call").at(-1) ?? null;
  const switchAt = returnedToPrimary(events, config)
    ? -1
    : events.findIndex(({ kind }) => kind === "fallback" || kind === "earlyFallback");
  const firstRoute = ofKind(events, "start", "call", "failure", "fatal").find((event) => event.route)?.route ?? null;
  const served = lastCall?.route ?? firstRoute;
  const inChain = !sameRoute(served, config?.primary) && config?.fallbacks.some((route) => sameRoute(route, served));
  const outcome = outcomeOf(turn, ended, finished);
  // The line that announces a switch may have been lost; a call answered by another route shows it all the same.
  const silentSwitch = events.findIndex(
    ({ kind, route }) => kind === "call" && inChain && !sameRoute(route, firstRoute),
  );
  const split = switchAt >= 0 ? switchAt + 1 : silentSwitch >= 0 ? silentSwitch : events.length;
  const switched = switchAt >= 0 || silentSwitch >= 0;
  const failed = outcome === "answered" && !switched ? null : unrecovered(events.slice(0, split));
  const closing = outcome === "answered" ? null : closingFault(ended, finished);
  const fallbackFault = switched && outcome !== "answered" ? (unrecovered(events.slice(split)) ?? closing) : null;
  const coded = withCode(failed, switched ? fallbackFault : failed, codeOf(ended, finished));
  const fault = switched ? coded : (coded ?? closing);
  return {
    ...turn,
    evidence: (ended ?? finished ?? (events.at(-1) as LogEvent)).evidence,
    outcome,
    endReason: ended?.reason ?? null,
    reasonCode: finished?.reason ?? null,
    firstRoute,
    lastCall,
    onFallback: switched || Boolean(inChain),
    fault,
    fallbackFault: inChain && !switched ? fault : fallbackFault,
  };
}
