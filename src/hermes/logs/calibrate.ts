import { type LogEvent, ofKind } from "./events.ts";
import { localOffset } from "./record.ts";
import type { SessionLog, Turn } from "./turns.ts";

const zoneStepMs = 900_000;
export const widestZoneMs = 14 * 3_600_000;
/** Hermes stores a message within moments of logging it. */
const exactMs = 10_000;
const looseMs = 120_000;
/** Two clocks in one zone are taken to be less far apart than this. */
export const maxClockDriftMs = zoneStepMs - exactMs;

const knownLandmarks = new WeakMap<Turn, number[]>();

/** Asked of a turn for each stored message, and a turn can have thousands of both. */
function landmarks(turn: Turn): number[] {
  const clocks = knownLandmarks.get(turn) ?? [turn.at, ...ofKind(turn.events, "ended").map((event) => event.at)];
  knownLandmarks.set(turn, clocks);
  return clocks;
}

function fits(turn: Turn, storedAt: number[], offset: number, tolerance: number): boolean {
  return landmarks(turn).some((clock) => storedAt.some((at) => Math.abs(clock + offset - at) <= tolerance));
}

/** The writer's zone where it is not this machine's: the one under which most stray turns meet stored messages. */
function foreignOffset(turns: Turn[], storedAt: number[], latestOffset: number): number | null {
  const local = turns.filter((turn) => fits(turn, storedAt, localOffset(turn.at), looseMs));
  const stray = turns.filter((turn) => !local.includes(turn));
  const last = stray.at(-1);
  if (!last) return null;
  const unclaimed = storedAt.filter((at) => !local.some((turn) => fits(turn, [at], localOffset(turn.at), looseMs)));
  // A turn within minutes of the newest message is not an old one from another zone, however well the hours fit.
  const nearNewest = Math.abs(last.at + localOffset(last.at) - Math.max(...storedAt)) <= maxClockDriftMs;
  if (nearNewest && localOffset(last.at) <= latestOffset + maxClockDriftMs) return null;
  const gaps = unclaimed.flatMap((at) => landmarks(last).map((clock) => at - clock));
  // A file's time speaks only for the zone of its last writer.
  const limit = local.length > 0 ? widestZoneMs : Math.min(widestZoneMs, latestOffset + looseMs);
  let best: number | null = null;
  // Among many turns in our own zone, one stray that happens to fit proves nothing.
  let bestScore = Math.max(0, Math.min(stray.length, local.length) - 1);
  for (const offset of new Set(gaps.map((gap) => Math.round(gap / zoneStepMs) * zoneStepMs))) {
    if (offset < -widestZoneMs || offset > limit) continue;
    const score = stray.filter((turn) => fits(turn, unclaimed, offset, exactMs)).length;
    if (score > bestScore) [best, bestScore] = [offset, score];
  }
  // With nothing stored to go by, a log that runs ahead of its own file is still not in our zone.
  const ahead = local.length === 0 && localOffset(last.at) > latestOffset + zoneStepMs - looseMs;
  return best ?? (ahead ? Math.round(latestOffset / zoneStepMs) * zoneStepMs : null);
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
      foreign === null || (!fits(turn, storedAt, foreign, exactMs) && fits(turn, storedAt, local, looseMs));
    const offset = isLocal ? local : foreign;
    const events = turn.events.map((event) => shift(event, offset));
    return { ...turn, events, at: turn.at + offset, lastAt: turn.lastAt + offset };
  });
  return {
    turns: turns.sort((a, b) => a.at - b.at),
    between: log.between.map((event) => shift(event, foreign ?? localOffset(event.at))),
  };
}
