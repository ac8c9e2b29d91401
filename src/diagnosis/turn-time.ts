import type { EventKind, LogEvent } from "../hermes/logs/events.ts";
import type { Turn } from "../hermes/logs/turns.ts";
import { asksUser } from "../hermes/store/exchange.ts";
import { type Member, stalled } from "./member.ts";
import type { TurnTime } from "./report.ts";

/** One stretch of a turn that was spent on one thing. */
export interface Wait {
  on: keyof TurnTime;
  seconds: number;
  /** When it ended, or was last seen. */
  at: number;
  evidence: string;
  tool?: string;
  /** It had not ended when the turn was stopped, or has not yet. */
  unfinished?: boolean;
}

/** What the time before each of these lines was spent on, and what the time after it is until another line says. */
const marks: Partial<Record<EventKind, { before?: Wait["on"]; after: Wait["on"] }>> = {
  start: { before: "queue", after: "queue" },
  call: { after: "tools" },
  tool: { before: "tools", after: "queue" },
  toolFault: { before: "tools", after: "queue" },
  failure: { before: "retries", after: "retries" },
  fatal: { before: "retries", after: "retries" },
  empty: { before: "retries", after: "retries" },
  fallback: { before: "retries", after: "retries" },
  compressing: { after: "compression" },
  compressed: { before: "compression", after: "queue" },
  noProgress: { before: "compression", after: "queue" },
  summaryFault: { before: "compression", after: "queue" },
  summaryStall: { before: "compression", after: "queue" },
};

/** A call's latency counts from its first attempt, so after a retry or a compression only the last stretch is its own. */
function callSeconds(call: LogEvent, gap: number, interrupted: boolean, backoff: number): number {
  return interrupted ? Math.min(call.seconds ?? 0, Math.max(0, gap - backoff)) : (call.seconds ?? 0);
}

/** The turn's waits in order. Those for the user's answer to a question are left out. */
function waitsIn(turn: Turn, end: number | null, pendingTool: string | null): Wait[] {
  const waits: Wait[] = [];
  const add = (wait: Wait): void => {
    const last = waits.at(-1);
    if (wait.seconds <= 0 || (wait.tool && asksUser(wait.tool))) return;
    if (last?.on === wait.on && (wait.on === "retries" || wait.on === "compression")) last.seconds += wait.seconds;
    else waits.push(wait);
  };
  // Without its start, these lines may be those of several turns, and the gaps between them mean nothing.
  const whole = turn.events.some(({ kind }) => kind === "start");
  let [since, backoff, interrupted] = [turn.at, 0, false];
  let phase: Wait["on"] = "queue";
  for (const event of turn.events) {
    const { kind, at, evidence, tool } = event;
    if (kind === "backoff") backoff += event.seconds ?? 0;
    const mark = marks[kind];
    if (!mark) continue;
    const gap = whole ? (at - since) / 1000 : 0;
    const own = kind === "call" ? callSeconds(event, gap, whole && interrupted, backoff) : 0;
    add({ on: mark.before ?? phase, seconds: tool ? (event.seconds ?? gap) : gap - own, at, evidence, tool });
    add({ on: "provider", seconds: own, at, evidence });
    interrupted = kind !== "call" && (interrupted || mark.after === "retries" || mark.after === "compression");
    [since, backoff, phase] = [at, 0, mark.after];
  }
  if (end === null) return waits;
  // Nothing is logged when a request goes out, so a silence after the preparations is the provider's.
  const on = pendingTool ? "tools" : phase === "queue" ? "provider" : phase;
  const { evidence } = turn.events.at(-1) as LogEvent;
  add({ on, seconds: (end - since) / 1000, at: end, evidence, tool: pendingTool ?? undefined, unfinished: true });
  return waits;
}

/** An error of Hermes' own that nothing in the turn has followed. */
export function lastError(turn: Turn | undefined): LogEvent | undefined {
  const last = turn?.events.at(-1);
  const unknownError =
    last?.kind === "unknown" && /^(?:CRITICAL|ERROR (?:agent\.|run_agent|root|tui_))/.test(last.text);
  return unknownError || last?.kind === "crash" || last?.kind === "traceback" ? last : undefined;
}

/** The turn has no end on record, and may still be running. */
export function isOpen({ turn, replied, exchange, state }: Member): boolean {
  return Boolean(turn && !turn.closed && !replied && !exchange?.ending && !state?.cutOff && !lastError(turn));
}

export const wasStopped = (turn: Turn | undefined): boolean =>
  Boolean(turn?.events.some(({ reason, status }) => (status ?? reason)?.startsWith("interrupted")));

export function waitsOf(member: Member, turn: Turn): Wait[] {
  // Older builds give up on these without a word.
  const givenUp = member.exchange?.unknownTool || turn.events.at(-1)?.kind === "cutCall";
  const running =
    turn === member.turn && !givenUp && isOpen(member) && (!stalled(member) || Boolean(member.state?.lease));
  // The store's clock corrects a log that runs behind.
  const end = running ? member.now - (member.activeAt - turn.lastAt) : wasStopped(turn) ? turn.lastAt : null;
  return waitsIn(turn, end, running ? (member.exchange?.pendingTool ?? null) : null);
}

export function timeSpent(waits: Wait[]): TurnTime {
  const total = (on: Wait["on"]): number =>
    Math.round(waits.reduce((sum, wait) => sum + (wait.on === on ? wait.seconds : 0), 0) * 10) / 10;
  return {
    queue: total("queue"),
    provider: total("provider"),
    retries: total("retries"),
    compression: total("compression"),
    tools: total("tools"),
  };
}

/** The latest turn's longest wait, if it reached `slow_seconds`. */
export function longWait(member: Member): Wait | null {
  const [longest] = member.turn ? waitsOf(member, member.turn).sort((a, b) => b.seconds - a.seconds) : [];
  return longest && longest.seconds >= member.thresholds.slow_seconds ? longest : null;
}
