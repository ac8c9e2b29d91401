import type { Home } from "../home.ts";
import { skimRecentMessages } from "../store/messages.ts";
import { OpenStores } from "../store/open-stores.ts";
import { faultsIn, type LogEvent, ofKind } from "./events.ts";
import { LogFiles } from "./log-files.ts";
import { searchLogs } from "./search-logs.ts";

export interface MainCall {
  at: number;
  provider: string;
  model: string;
  tokens: number | null;
  latencySeconds: number;
  evidence: string;
}

const turnLimit = 100;
const calibrationRows = 40;

function eventsSince(home: Home, sessionIds: string[], since: number): LogEvent[] {
  const stores = new OpenStores();
  try {
    const stored = home.profiles.map((profile) => {
      const rows = stores.read(profile, (store) =>
        sessionIds.flatMap((id) => skimRecentMessages(store, id, calibrationRows)),
      );
      return { profile: profile.name, storedAt: (rows ?? []).map((row) => row.timestamp * 1000) };
    });
    const owner = stored.find(({ storedAt }) => storedAt.length > 0) ?? { profile: "default", storedAt: [] };
    const [log] = searchLogs(home, new LogFiles(home), [
      { ...owner, sessionIds, turns: turnLimit, since, latestAt: since },
    ]);
    return (log?.turns ?? []).flatMap((turn) => turn.events).filter((event) => event.at >= since);
  } finally {
    stores.close();
  }
}

/** The successful main calls of real turns, oldest first: the only proof of which model answered. */
export function mainCallsSince(home: Home, sessionIds: string[], sinceMs: number): MainCall[] {
  return ofKind(eventsSince(home, sessionIds, sinceMs), "call").map(({ at, route, tokens, seconds, evidence }) => ({
    at,
    provider: route?.provider ?? "",
    model: route?.model ?? "",
    tokens: tokens ?? null,
    latencySeconds: seconds ?? 0,
    evidence,
  }));
}

/** The failed main calls, oldest first. `text` is as logged: redact it before showing it. */
export function faultsSince(home: Home, sessionIds: string[], sinceMs: number): { text: string; evidence: string }[] {
  return faultsIn(eventsSince(home, sessionIds, sinceMs)).map(({ text, evidence }) => ({ text, evidence }));
}
