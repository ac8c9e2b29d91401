import type { Home, Profile } from "../home.ts";
import type { LogFile, LogFiles, Span } from "./log-files.ts";
import { Mentions } from "./mentions.ts";
import { type LogQuery, SessionSearch } from "./session-search.ts";
import type { SessionLog } from "./turns.ts";

type SearchTest = (search: SessionSearch) => boolean;

/** These repeat agent.log, but rotate at their own pace and so can reach further back. */
const copyLogs = ["errors.log", "gateway.log", "gui.log"];

/** Reads a series newest first. All `searches` see its last chunk; only the `thorough` make it go on. */
function readSeries(
  logs: LogFiles,
  mentions: Mentions,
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
    let last: Span | undefined;
    for (const span of logs.spans(file)) {
      last ??= span;
      const { clock } = span;
      const isAwake: SearchTest = (search) => glancing || !search.endedBefore(clock);
      const lines = active.some(isAwake) ? mentions.in(file, span) : null;
      for (const search of lines?.size ? active.filter(isAwake) : []) {
        const named = search.query.sessionIds.flatMap((id) => lines?.get(id) ?? []);
        if (named.length === 0) continue;
        latestOffset ??= file.modifiedAt - (last.read()?.lastClock() ?? Number.NEGATIVE_INFINITY);
        const chunk = span.read();
        if (chunk) search.read(chunk, file, named, search.query.profile === profile, latestOffset);
      }
      // A log that has only just rotated may hold nothing but the end of a turn.
      if (file === series[0] && span.offset === 0 && glancing) break;
      glancing = false;
      active = active.filter((search) => thorough(search) && search.reachesBackTo(clock));
      if (active.every(({ query }) => query.incidental)) return;
      if (active.every((search) => search.query.incidental || search.endedBefore(beginsAt))) break;
    }
  }
}

/** A copied profile keeps its session ids. Where two have one id, each one's logs tell of its own conversation alone. */
function twinTest(queries: LogQuery[]): (query: LogQuery, profile: string) => boolean {
  const held = new Set(queries.flatMap(({ profile, sessionIds }) => sessionIds.map((id) => `${profile}/${id}`)));
  return (query, profile) => query.profile !== profile && query.sessionIds.some((id) => held.has(`${profile}/${id}`));
}

/** The recent turns of each wanted conversation, in the order asked for, from whichever profile's logs hold them. */
export function searchLogs(home: Home, logs: LogFiles, queries: LogQuery[]): SessionLog[] {
  const searches = queries.map((one) => new SessionSearch(one));
  const mentions = new Mentions(queries.flatMap(({ sessionIds }) => sessionIds));
  const hasTwinIn = twinTest(queries);
  const read = (profile: Profile, log: string, wanted: SearchTest, thorough: SearchTest): void => {
    const series = logs.series(profile.dir, log);
    const some = series.length > 0 ? searches.filter((one) => wanted(one) && !hasTwinIn(one.query, profile.name)) : [];
    if (some.length > 0) readSeries(logs, mentions, series, profile.name, some, thorough);
  };
  const unexplained = (search: SessionSearch): boolean => !search.explained && !search.query.incidental;
  for (const profile of home.profiles) {
    read(
      profile,
      "agent.log",
      ({ query }) => query.profile === profile.name,
      () => true,
    );
  }
  for (const profile of home.profiles) {
    const isOwn: SearchTest = ({ query }) => !query.incidental && query.profile === profile.name;
    read(profile, "agent.log", (search) => !search.query.incidental && !isOwn(search), unexplained);
    for (const log of copyLogs) read(profile, log, (search) => unexplained(search) || isOwn(search), unexplained);
  }
  return searches.map((search) => search.log);
}
