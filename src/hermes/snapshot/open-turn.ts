import { ifReadable } from "../../system/problem.ts";
import { type Home, type Profile, requireProfile } from "../home.ts";
import { readTurnCrashes } from "../logs/crash-log.ts";
import type { LogFiles } from "../logs/log-files.ts";
import { visibleUsers } from "../running.ts";
import type { OpenStores } from "../store/open-stores.ts";
import { ranInUserHome } from "../store/writer-home.ts";
import type { LineageFacts } from "./snapshot.ts";

/** A crash names no session, so it is a turn's only if it comes right upon that turn's last sign of life. */
const crashMs = 3000;

/** Only Linux lists its processes without our starting one. */
function writerIsGone(home: Home, stores: OpenStores, profile: Profile, sessionId: string): boolean {
  const { system, userHome } = home.platform;
  const ranHere = system === "linux" && stores.read(profile, (store) => ranInUserHome(store, sessionId, userHome));
  return Boolean(ranHere) && ifReadable(() => visibleUsers(home, [profile]))?.length === 0;
}

/** Adds what became of a turn that has no end, and no lease to tell whether it still runs. */
export function explainOpenTurn(
  home: Home,
  stores: OpenStores,
  logs: LogFiles,
  profile: Profile,
  { state, log }: LineageFacts,
): void {
  const { exchange } = state;
  if (!exchange || exchange.ending || state.lease) return;
  const turn = log.turns.at(-1);
  const open = turn?.closed === false ? turn : undefined;
  const lastAt = Math.max(exchange.lastAt, open?.lastAt ?? 0);
  const crash = [...new Set([profile, requireProfile(home, "default")])]
    .flatMap(({ dir }) => readTurnCrashes(logs, dir))
    .find(({ at }) => Math.abs(at - lastAt) < crashMs);
  if (crash) (open?.events ?? log.between).push(crash);
  else if (open) state.cutOff ||= writerIsGone(home, stores, profile, state.row.id);
}
