import { type LogEvent, ofKind } from "./events.ts";
import { localOffset } from "./record.ts";
import type { SessionLog, Turn } from "./turns.ts";

const zoneStepMs = 900_000;
export const widestZoneMs = 14 * 3_600_000;
/** Hermes stores a message within moments of logging it. */
const exactMs = 10_000;
const looseMs = 120_000;

const landmarks = (turn: Turn): number[] => [turn.at, ...ofKind(turn.events, "ended").map((event) => event.at)];

function fits(turn: Turn, storedAt: number[], offset: number, tolerance: number): boolean {
  return landmarks(turn).some((clock) => storedAt.some((at) => Math.abs(clock + offset - at) <= tolerance));
}

/** The writer's zone where it is not this machine's: the one under which more turns meet their stored messages. */
function foreignOffset(turns: Turn[], storedAt: number[], latestOffset: number): number | null {
  const last = turns.at(-1);
  if (!last) return null;
  let best: number | null = null;
  let bestScore = turns.filter((turn) => fits(turn, storedAt, localOffset(turn.at), looseMs)).length;
  if (bestScore === turns.length) return null;
  const candidates = storedAt.flatMap((at) => landmarks(last).map((clock) => at - clock));
  for (const offset of new Set(candidates.map((gap) => Math.round(gap / zoneStepMs) * zoneStepMs))) {
    if (Math.abs(offset) > widestZoneMs || offset > latestOffset + looseMs) continue;
    const score = turns.filter((turn) => fits(turn, storedAt, offset, exactMs)).length;
    if (score > bestScore) [best, bestScore] = [offset, score];
  }
  // With nothing stored to go by, a log that runs ahead of its own file is still not in our zone.
  const ahead = localOffset(last.at) > latestOffset + zoneStepMs - looseMs;
  return bestScore === 0 && ahead ? Math.round(latestOffset / zoneStepMs) * zoneStepMs : best;
}

/**
 * Turns wall clocks into epoch time. `storedAt` holds the times of the session's messages. `latestOffset` is the
 * greatest offset under which no record is newer than its file. One log can mix zones: a container's and ours.
 */
export function calibrate(log: SessionLog, storedAt: number[], latestOffset: number): SessionLog {
  const foreign = foreignOffset(log.turns, storedAt, latestOffset);
  const shift = (event: LogEvent, offset: number): LogEvent => ({ ...event, at: event.at + offset });
  const turns = log.turns.map((turn) => {
    const local = localOffset(turn.at);
    const isLocal =
      foreign === null || (!fits(turn, storedAt, foreign, exactMs) && fits(turn, storedAt, local, exactMs));
    const offset = isLocal ? local : foreign;
    const events = turn.events.map((event) => shift(event, offset));
    return { ...turn, events, at: turn.at + offset, lastAt: turn.lastAt + offset };
  });
  return {
    turns: turns.sort((a, b) => a.at - b.at),
    between: log.between.map((event) => shift(event, foreign ?? localOffset(event.at))),
  };
}
