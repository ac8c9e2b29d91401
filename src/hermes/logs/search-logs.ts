import type { Home, Profile } from "../home.ts";
import type { LogFile, LogFiles } from "./log-files.ts";
import { type LogQuery, SessionSearch } from "./session-search.ts";
import type { SessionLog } from "./turns.ts";

type SearchTest = (search: SessionSearch) => boolean;

/** These repeat agent.log, but rotate at their own pace and so can reach further back. */
const copyLogs = ["errors.log", "gateway.log", "gui.log"];

/** Reads a series newest first. All `searches` see its last chunk; only the `thorough` make it go on. */
function readSeries(
  logs: LogFiles,
  series: LogFile[],
  profile: string,
  searches: SessionSearch[],
  thorough: SearchTest,
): void {
  let active = searches;
  let glancing = true;
  for (const file of series) {
    const beginsAt = logs.firstClock(file);
    let latestOffset: number | undefined;
    for (const chunk of logs.chunks(file)) {
      const clock = chunk.firstClock();
      latestOffset ??= file.modifiedAt - (chunk.lastClock() ?? Number.NEGATIVE_INFINITY);
      for (const search of active) {
        if (glancing || !search.endedBefore(clock))
          search.read(chunk, file, search.query.profile === profile, latestOffset);
      }
      // A log that has only just rotated may hold nothing but the end of a turn.
      if (file === series[0] && chunk.offset === 0 && glancing) break;
      glancing = false;
      active = active.filter((search) => thorough(search) && search.reachesBackTo(clock));
      const leading = active.filter((search) => !search.query.incidental);
      if (leading.length === 0) return;
      if (leading.every((search) => search.endedBefore(beginsAt))) break;
    }
  }
}

/** The recent turns of each wanted conversation, in the order asked for, from whichever profile's logs hold them. */
export function searchLogs(home: Home, logs: LogFiles, queries: LogQuery[]): SessionLog[] {
  const searches = queries.map((one) => new SessionSearch(one));
  const read = (profile: Profile, log: string, some: SessionSearch[], thorough: SearchTest): void => {
    if (some.length > 0) readSeries(logs, logs.series(profile.dir, log), profile.name, some, thorough);
  };
  const unexplained = (search: SessionSearch): boolean => !search.explained && !search.query.incidental;
  for (const profile of home.profiles) {
    const own = searches.filter((search) => search.query.profile === profile.name);
    read(profile, "agent.log", own, () => true);
  }
  for (const profile of home.profiles) {
    const current = searches.filter((search) => !search.query.incidental);
    const others = current.filter((search) => search.query.profile !== profile.name);
    read(profile, "agent.log", others, unexplained);
    for (const log of copyLogs) {
      const some = current.filter((search) => unexplained(search) || search.query.profile === profile.name);
      read(profile, log, some, unexplained);
    }
  }
  return searches.map((search) => search.log);
}
