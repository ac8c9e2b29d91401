import type { GatewayEvent } from "./gateway-lines.ts";
import { isArrival } from "./traffic.ts";

/** A spell of failures to hear from a platform. */
export interface ConnectionFault {
  /** False where the failures have stopped, but nothing shows that messages arrive again. */
  ongoing: boolean;
  at: number;
  text: string;
  evidence: string;
}

/** These adapters log each recovery, as the libraries do, so with them a failure stands until they do. The others only fall silent. */
const announcesRecovery = ["telegram", "discord", "wecom", "qqbot", "signal", "mattermost"];
/** One long poll, and a little more: a retry that has not failed by then has worked. */
const retryMs = 60_000;
/** The longest that an adapter pauses between attempts. */
const pauseMs = 660_000;
const spellLength = 3;

/** The state file says `connected` through all of an adapter's own retries, so only the log shows these. */
export function connectionFault(events: GatewayEvent[], platform: string, now: number): ConnectionFault | null {
  const sinceProof = events
    .slice(
      events.findLastIndex((event) => event.kind === "started" || (event.platform === platform && isArrival(event))) +
        1,
    )
    .filter((event) => event.platform === platform);
  const faults = sinceProof.filter(({ kind }) => kind === "fault");
  const last = faults.at(-1);
  if (!last) return null;
  const spell = faults.filter(({ at }) => last.at - at < 3 * pauseMs);
  const persists = spell.length >= spellLength;
  const after = sinceProof.slice(sinceProof.indexOf(last));
  const conflicts = spell.filter(({ text }) => /conflict/i.test(text));
  const { text, evidence } = conflicts.findLast(({ at }) => last.at - at < retryMs) ?? last;
  const found = (ongoing: boolean): ConnectionFault => ({ ongoing, at: last.at, text, evidence });
  // Two programs that share a token take the connection from each other in turn, and each announces it.
  if (conflicts.length >= spellLength && now - last.at < 2 * retryMs) return found(true);
  if (after.some(({ kind }) => kind === "connected")) return null;
  const retried = after.findLast(({ kind }) => kind === "retried");
  if (
    !retried &&
    (announcesRecovery.includes(platform) || last.byLibrary || /^(?:✗|No adapter)|stopping/.test(last.text))
  ) {
    return found(true);
  }
  const patience = !retried && (persists || /pausing/.test(last.text)) ? pauseMs : retryMs;
  if (now - (retried ?? last).at < patience) return found(true);
  return persists ? found(false) : null;
}
