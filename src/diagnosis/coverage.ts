import { maxClockDriftMs } from "../hermes/logs/calibrate.ts";
import { ofKind } from "../hermes/logs/events.ts";
import { endsInReply } from "../hermes/store/exchange.ts";
import type { SessionState } from "../hermes/store/session-state.ts";
import type { TurnReading } from "./turn-reading.ts";

/** How far apart the log's, the store's and the room's times for one event can be. */
export const slackMs = 60_000;

/**
 * How far the store's clock runs ahead of the log's, where the last logged turn and the last stored prompt are
 * at most minutes apart and can only belong to each other. Otherwise null.
 */
function driftOf(state: SessionState, turns: TurnReading[]): number | null {
  const { exchange, promptsAt, row, compaction, rewound } = state;
  const turn = turns.at(-1);
  if (!turn || !exchange || compaction || rewound) return null;
  const drift = exchange.at - turn.at;
  if (Math.abs(drift) > maxClockDriftMs) return null;
  const isNearer = (gap: number): boolean => Math.abs(gap) < Math.abs(drift);
  if (drift < 0) return turns.some(({ at }) => isNearer(at - exchange.at)) ? null : drift;
  if (turn.fault && !exchange.ending) return drift;
  if (promptsAt.some((at) => at < exchange.at - slackMs && isNearer(at - turn.at))) return null;
  // A failed turn may store no prompt, so a reply after it is a later turn's, unless the session itself is later.
  const failed = !turn.lastCall || turn.outcome === "failed" || turn.outcome === "empty";
  return failed && exchange.ending && turn.at >= row.started_at * 1000 - slackMs ? null : drift;
}

/**
 * Whether the last of a session's logged turns is the store's latest, and whether both say that it ended with a
 * reply. A `quiet` log keeps only warnings, so it never tells of a recovery.
 */
export function coverageOf(
  state: SessionState | undefined,
  turns: TurnReading[],
  quiet: boolean,
): { covered: boolean; replied: boolean } {
  const turn = turns.at(-1);
  const stored = state?.exchange;
  if (!turn || !state || !stored) return { covered: Boolean(turn), replied: false };
  const drift = quiet ? null : driftOf(state, turns);
  const loggedUntil = turn.lastAt + Math.max(drift ?? 0, 0);
  // Where the log stops short of a stored reply, its last word is not the turn's last word.
  const warningsOnly = quiet && !turn.lastCall;
  const repliedLater =
    turn.outcome !== "answered" && (stored.answer?.at ?? 0) > loggedUntil + (warningsOnly ? 0 : slackMs);
  const recovered = warningsOnly && !turn.closed && stored.answer;
  const covered = loggedUntil >= stored.at - slackMs && !repliedLater && !recovered;
  // With no end in the log, the stored reply must be as new as the last call, and nothing may have failed after it.
  const lastStep = ofKind(turn.events, "call", "failure").at(-1);
  const endedOnCall =
    turn.outcome === "open" &&
    lastStep?.kind === "call" &&
    stored.lastAt >= lastStep.at - (drift === null ? slackMs : maxClockDriftMs);
  const hasReply = endsInReply(stored);
  return { covered, replied: covered && hasReply && (turn.outcome === "answered" || endedOnCall) };
}
