import { parseObject } from "../../system/json.ts";
import type { Chunk } from "./chunk.ts";
import { type EventKind, eventOf, type LogEvent } from "./events.ts";
import { type LogFile, logPosition } from "./log-files.ts";
import { Needles } from "./needles.ts";
import type { LogRecord } from "./record.ts";
import { tracebackOpening, tracebacksIn } from "./tracebacks.ts";

/** Lines that worker threads write with no session tag, and that still decide a verdict. */
const untaggedNeedles = [
  "context summary",
  "ompression: ",
  "Auxiliary compression",
  "No auxiliary LLM",
  "Stream ",
  "Clean EOF",
  "Partial stream",
  "Primary ",
  "Context compression ",
  "Unrepairable",
  "Non-retryable",
  "API call failed after",
  "Agent error",
];
const nearbyMs = 600_000;
const attemptOpening = "context compression attempt telemetry: ";
const boundsCompression = new Set<EventKind>(["compressing", "compressed", "noProgress", "ended", "finished"]);

/** An event, and the record's own text, by which copies in other files are known. */
export interface Sighting {
  event: LogEvent;
  identity: string;
}

const sessionOf = (record: LogRecord): string | null => eventOf(record, "")?.sessionId ?? record.tag;

function* near(chunk: Chunk, start: number, event: LogEvent, direction: "before" | "after"): Generator<LogRecord> {
  for (const record of chunk.neighbours(start, direction)) {
    if (Math.abs(record.clock - event.at) > nearbyMs) return;
    yield record;
  }
}

/** From Hermes 0.20, each attempt to compress ends in a line that names its session and says how the summary went. */
function attemptIn({ message }: LogRecord): { sessionId: string; summaryFailed: boolean } | null {
  if (!message.startsWith(attemptOpening)) return null;
  const { session_id, failure_class } = parseObject(message.slice(attemptOpening.length));
  return { sessionId: String(session_id), summaryFailed: String(failure_class).startsWith("summary_") };
}

/** The sessions that had begun to compress before this line, and not finished. */
function compressingAt(chunk: Chunk, start: number, event: LogEvent): string[] {
  const isOpen = new Map<string, boolean>();
  for (const record of near(chunk, start, event, "before")) {
    const earlier = eventOf(record, "");
    const id = attemptIn(record)?.sessionId ?? (earlier && boundsCompression.has(earlier.kind) && earlier.sessionId);
    if (id && !isOpen.has(id)) isOpen.set(id, earlier?.kind === "compressing");
  }
  return [...isOpen].flatMap(([id, open]) => (open ? id : []));
}

function summaryFailedFor(chunk: Chunk, start: number, event: LogEvent, sessionId: string): boolean {
  for (const record of near(chunk, start, event, "after")) {
    const attempt = attemptIn(record);
    if (attempt?.sessionId === sessionId) return attempt.summaryFailed;
  }
  return false;
}

/** Whose an untagged line is: for a summary, the session that was compressing; else the one at work beside it. */
function ownerOf(chunk: Chunk, start: number, event: LogEvent, sessionIds: string[], ownFile: boolean): string | null {
  const compressing = event.kind.startsWith("summary") ? compressingAt(chunk, start, event) : [];
  if (compressing.length === 1) return compressing[0] ?? null;
  // One backend compresses for several Bots at once. A guess here would have the wrong one rotated.
  if (compressing.length > 1) {
    return compressing.find((id) => sessionIds.includes(id) && summaryFailedFor(chunk, start, event, id)) ?? null;
  }
  for (const record of near(chunk, start, event, event.kind === "earlyFallback" ? "after" : "before")) {
    const nearest = sessionOf(record);
    if (nearest) return nearest;
  }
  return ownFile ? (sessionIds.at(-1) ?? null) : null;
}

/** What a chunk holds besides the lines that name a session. */
interface Unnamed {
  starts: number[];
  tracebacks: Map<number, LogEvent>;
}

const unnamedNeedles = new Needles([...untaggedNeedles, tracebackOpening]);
const knownUnnamed = new WeakMap<Chunk, Unnamed>();

/** Sought once, for all conversations. */
function unnamedIn(chunk: Chunk, file: LogFile): Unnamed {
  const known = knownUnnamed.get(chunk);
  if (known) return known;
  const lines = chunk.linesWithAny(unnamedNeedles);
  const tracebacks = tracebacksIn(chunk, file, lines.get(tracebackOpening) ?? []);
  const starts = [...untaggedNeedles.flatMap((needle) => lines.get(needle) ?? []), ...tracebacks.keys()];
  knownUnnamed.set(chunk, { starts, tracebacks });
  return { starts, tracebacks };
}

/**
 * The events of one conversation in a chunk, in file order; `named` are the lines that hold its ids. The file says
 * nothing about whose a record is, as a shared backend writes to several; only where no session is near does an
 * untagged line go to the file's owner.
 */
export function sightingsIn(
  chunk: Chunk,
  file: LogFile,
  named: number[],
  sessionIds: string[],
  ownFile: boolean,
): Sighting[] {
  const unnamed = unnamedIn(chunk, file);
  return [...new Set([...named, ...unnamed.starts])]
    .sort((a, b) => a - b)
    .flatMap((start) => {
      const record = chunk.recordAt(start);
      if (!record) return [];
      const traceback = unnamed.tracebacks.get(start);
      const events = [eventOf(record, logPosition(file, chunk.offset + start)), traceback && { ...traceback }];
      return events.flatMap((event) => {
        if (!event || (event.kind === "unknown" && !event.sessionId)) return [];
        // The line names both the session that went without a title and the one that holds it.
        if (event.kind === "titleDropped") event.sessionId = sessionIds.find((id) => event.text.includes(id)) ?? "";
        event.sessionId ??= ownerOf(chunk, start, event, sessionIds, ownFile);
        if (!event.sessionId || !sessionIds.includes(event.sessionId)) return [];
        return { event, identity: `${record.clock} ${event.kind} ${record.message.slice(0, 300).split("\n")[0]}` };
      });
    });
}
