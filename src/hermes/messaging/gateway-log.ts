import type { Profile } from "../home.ts";
import { type LogFiles, logPosition } from "../logs/log-files.ts";
import { type LogRecord, localOffset } from "../logs/record.ts";
import { type GatewayEvent, gatewayNeedles, readGatewayLine } from "./gateway-lines.ts";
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

/** The latest comings and goings in a profile's gateway.log, oldest first. agent.log has them too, among much else. */
export function readGatewayLog(logs: LogFiles, profile: Profile, gateway: GatewayState | null): GatewayEvent[] {
  const own = logs.series(profile.dir, "gateway.log");
  const events: GatewayEvent[] = [];
  let chunksRead = 0;
  let sinceLastLine: number | undefined;
  for (const file of own.length > 0 ? own : logs.series(profile.dir, "agent.log")) {
    if (chunksRead === chunkLimit) break;
    for (const chunk of logs.chunks(file)) {
      sinceLastLine ??= file.modifiedAt - (chunk.lastClock() ?? file.modifiedAt);
      const starts = new Set(gatewayNeedles.flatMap((needle) => [...chunk.linesWith(needle)]));
      for (const start of [...starts].sort((a, b) => b - a)) {
        const record: LogRecord | null = chunk.recordAt(start);
        const line = record && readGatewayLine(record);
        if (line) events.push({ ...line, at: record.clock, evidence: logPosition(file, chunk.offset + start) });
      }
      if (++chunksRead === chunkLimit) break;
    }
  }
  const offset = foreignOffset(events.reverse(), gateway, sinceLastLine ?? 0);
  for (const event of events) event.at += offset ?? localOffset(event.at);
  return events;
}
