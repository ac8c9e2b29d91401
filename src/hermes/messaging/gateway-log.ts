import type { Profile } from "../home.ts";
import { type LogFile, type LogFiles, logPosition } from "../logs/log-files.ts";
import { type LogRecord, localOffset } from "../logs/record.ts";
import {
  type GatewayEvent,
  type GatewayLine,
  gatewayNeedles,
  libraries,
  readGatewayLine,
  readLibraryLine,
} from "./gateway-lines.ts";
import type { GatewayState } from "./gateway-state.ts";

/** A megabyte: days of traffic, or hours of one fault. */
const chunkLimit = 4;
const zoneStepMs = 900_000;
const startSlackMs = 120_000;

/** What to add to the log's clocks, where the gateway does not keep this machine's time. */
function foreignOffset(events: GatewayEvent[], gateway: GatewayState | null, sinceLastLine: number): number | null {
  const zoneOf = (gap: number): number => Math.round(gap / zoneStepMs) * zoneStepMs;
  const start = events.findLast(({ kind }) => kind === "started");
  const gap = start && gateway?.startedAt ? gateway.startedAt - start.at : Number.NaN;
  if (start && Math.abs(gap) < 15 * 3_600_000 && Math.abs(gap - zoneOf(gap)) < startSlackMs) {
    return zoneOf(gap) === localOffset(start.at) ? null : zoneOf(gap);
  }
  return gateway?.elsewhere ? zoneOf(sinceLastLine) : null;
}

/** Newest first, under the log's own clocks. */
function readTail(
  logs: LogFiles,
  series: LogFile[],
  needles: string[],
  read: (record: LogRecord) => GatewayLine | null,
): { events: GatewayEvent[]; sinceLastLine: number } {
  const events: GatewayEvent[] = [];
  let chunksRead = 0;
  let sinceLastLine = 0;
  for (const file of series) {
    for (const chunk of logs.chunks(file)) {
      if (chunksRead === 0) sinceLastLine = file.modifiedAt - (chunk.lastClock() ?? file.modifiedAt);
      const starts = new Set(needles.flatMap((needle) => [...chunk.linesWith(needle)]));
      for (const start of [...starts].sort((a, b) => b - a)) {
        const record = chunk.recordAt(start);
        const line = record && read(record);
        if (line) events.push({ ...line, at: record.clock, evidence: logPosition(file, chunk.offset + start) });
      }
      if (++chunksRead === chunkLimit) return { events, sinceLastLine };
    }
  }
  return { events, sinceLastLine };
}

/** The latest comings and goings on a profile's platforms, oldest first. */
export function readGatewayLog(
  logs: LogFiles,
  profile: Profile,
  gateway: GatewayState | null,
  platforms: string[],
): GatewayEvent[] {
  const [own, general] = [logs.series(profile.dir, "gateway.log"), logs.series(profile.dir, "agent.log")];
  const { events, sinceLastLine } = readTail(logs, own.length > 0 ? own : general, gatewayNeedles, readGatewayLine);
  const loggers = libraries.filter(({ platform }) => platforms.includes(platform)).flatMap(({ loggers }) => loggers);
  const ofLibraries = loggers.length > 0 ? readTail(logs, general, loggers, readLibraryLine).events : [];
  const offset = foreignOffset(events.reverse(), gateway, sinceLastLine);
  return [...events, ...ofLibraries.reverse()]
    .map((event) => ({ ...event, at: event.at + (offset ?? localOffset(event.at)) }))
    .sort((a, b) => a.at - b.at);
}
