import type { EventKind, LogEvent } from "./events.ts";

/** What the logs hold of one prompt and the work on it. */
export interface Turn {
  /** Never empty. */
  events: LogEvent[];
  at: number;
  lastAt: number;
  /** Its end was logged. Fatal errors end a turn with no `Turn ended` line. */
  closed: boolean;
}

export interface SessionLog {
  /** Real turns, oldest first. Background reviews are left out. */
  turns: Turn[];
  /** What happened outside any turn, such as a compression by hand. */
  between: LogEvent[];
}

const closing: EventKind[] = ["ended", "finished", "fatal", "overflow"];
/** A turn's start may have rotated away, or be below the log level; these show that one was running. */
const duringTurn: EventKind[] = [...closing, "call", "failure", "empty", "pressure", "fallback", "storageFault"];
const epilogueMs = 5000;
const handoverMs = 60_000;
const abandonedMs = 900_000;

function add(turn: Turn, event: LogEvent): Turn {
  turn.events.push(event);
  turn.lastAt = event.at;
  turn.closed = closing.includes(event.kind) || (turn.closed && event.kind !== "fallback");
  return turn;
}

const begin = (event: LogEvent): Turn => add({ events: [], at: event.at, lastAt: event.at, closed: false }, event);
const has = (turn: Turn, kind: EventKind): boolean => turn.events.some((event) => event.kind === kind);

/** A review can overlap the next real turn. Its agent counts its own calls from one. */
function belongsToReview(event: LogEvent, review: Turn, running: Turn | undefined): boolean {
  if (event.review) return true;
  if (["accepted", "start", "finished", "earlyFallback", "compressing", "compressed"].includes(event.kind))
    return false;
  if (event.kind === "call") {
    const next = (review.events.findLast(({ kind }) => kind === "call")?.number ?? 0) + 1;
    return event.number === next || !running;
  }
  if (!running) return true;
  const reviewJustFailed = review.events.at(-1)?.kind === "failure" && review.lastAt >= running.lastAt;
  return reviewJustFailed && (event.kind === "fatal" || event.kind === "fallback");
}

function continues(turn: Turn, event: LogEvent): boolean {
  if (event.kind === "accepted") return false;
  if (event.kind === "start") return turn.events.every(({ kind }) => kind === "accepted" || kind === "earlyFallback");
  if (event.kind === "earlyFallback") return turn.events.every(({ kind }) => kind === "accepted" || kind === "start");
  if (event.kind === "finished") return !has(turn, "finished");
  if (!turn.closed) return event.at - turn.lastAt < abandonedMs || has(turn, "start");
  // Giving up on one route does not end a turn that a fallback then takes over.
  if (event.kind === "fallback") return turn.events.at(-1)?.kind === "fatal" && event.at - turn.lastAt < handoverMs;
  const epilogue = event.kind === "storageFault" || (event.kind === "ended" && !has(turn, "ended"));
  return epilogue && event.at - turn.lastAt < epilogueMs;
}

/** Groups one conversation's events, which must be in order of time. */
export function turnsOf(events: LogEvent[]): SessionLog {
  const log: SessionLog = { turns: [], between: [] };
  let review: Turn | undefined;
  for (const event of events) {
    const latest = log.turns.at(-1);
    if (review && (review.closed || event.at - review.lastAt > abandonedMs)) review = undefined;
    if (event.kind === "titleDropped") log.between.push(event);
    else if (event.review && (!review || event.kind === "start") && event.kind !== "ended") review = begin(event);
    else if (review && belongsToReview(event, review, latest?.closed ? undefined : latest)) add(review, event);
    else if (event.review && latest?.closed !== false) continue;
    else if (latest && continues(latest, event)) add(latest, event);
    else if (["accepted", "start", "earlyFallback", ...duringTurn].includes(event.kind)) log.turns.push(begin(event));
    else log.between.push(event);
  }
  return log;
}
