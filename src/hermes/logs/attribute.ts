import type { Chunk } from "./chunk.ts";
import { eventOf, type LogEvent } from "./events.ts";
import { type LogFile, logPosition } from "./log-files.ts";
import type { LogRecord } from "./record.ts";

/** Lines that worker threads write with no session tag, and that still decide a verdict. */
const untaggedNeedles = [
  "context summary",
  "ompression: ",
  "Auxiliary compression",
  "No auxiliary LLM",
  "Stream stale",
  "Primary auth failed",
];
const nearbyMs = 600_000;

/** An event, and the record's own text, by which copies in other files are known. */
export interface Sighting {
  event: LogEvent;
  identity: string;
}

const sessionOf = (record: LogRecord): string | null => eventOf(record, "")?.sessionId ?? record.tag;

/** The session that was at work beside an untagged line: for a summary, the one that was compressing. */
function sessionBeside(chunk: Chunk, start: number, event: LogEvent): string | null {
  const direction = event.kind === "earlyFallback" ? "after" : "before";
  let nearest: string | null = null;
  for (const record of chunk.neighbours(start, direction)) {
    if (Math.abs(record.clock - event.at) > nearbyMs) break;
    nearest ??= sessionOf(record);
    if (nearest && event.kind !== "summaryFault") break;
    const earlier = eventOf(record, "");
    if (earlier?.kind === "compressing") return earlier.sessionId;
    if (earlier?.kind === "compressed" && nearest) break;
  }
  return nearest;
}

/**
 * The events of one conversation in a chunk, in file order. The file says nothing about whose a record is, as a
 * shared backend writes to several; only where no session is near does an untagged line go to the file's owner.
 */
export function sightingsIn(chunk: Chunk, file: LogFile, sessionIds: string[], ownFile: boolean): Sighting[] {
  const named = sessionIds.flatMap((id) => [...chunk.linesWith(id)]);
  if (named.length === 0) return [];
  const starts = new Set([...named, ...untaggedNeedles.flatMap((needle) => [...chunk.linesWith(needle)])]);
  return [...starts]
    .sort((a, b) => a - b)
    .flatMap((start) => {
      const record = chunk.recordAt(start);
      const event = record && eventOf(record, logPosition(file, chunk.offset + start));
      if (!record || !event || (event.kind === "unknown" && !event.sessionId)) return [];
      // The line names both the session that went without a title and the one that holds it.
      if (event.kind === "titleDropped") event.sessionId = sessionIds.find((id) => event.text.includes(id)) ?? "";
      event.sessionId ??= sessionBeside(chunk, start, event) ?? (ownFile ? (sessionIds.at(-1) ?? null) : null);
      if (!event.sessionId || !sessionIds.includes(event.sessionId)) return [];
      return { event, identity: `${record.clock} ${record.message.slice(0, 300).split("\n")[0]}` };
    });
}
