import type { Chunk } from "./chunk.ts";
import { bareEvent, type LogEvent } from "./events.ts";
import { type LogFile, logPosition } from "./log-files.ts";

/** Tools, plugins and platforms log tracebacks too, and the turn goes on. */
const turnLogger = /^(?:agent\.(?:chat_completion|conversation_loop|turn_)|run_agent|tui_gateway|gateway\.run)/;
export const tracebackOpening = "Traceback (most recent call last)";
export const exceptionLine = /^[\w.]*(?:Error|Exception|Timeout)\b/;

/** The exceptions raised in turns, by where their record starts. The first of a chain is the cause, and may be pages down. */
export function tracebacksIn(chunk: Chunk, file: LogFile, openings: number[]): Map<number, LogEvent> {
  const found = new Map<number, LogEvent>();
  let previous = -1;
  for (const line of openings) {
    const start = chunk.recordStart(line);
    if (start === previous) continue;
    previous = start;
    const record = chunk.recordAt(start);
    if (!record || !turnLogger.test(record.logger)) continue;
    const raised = chunk.unindentedFrom(line).filter((text) => exceptionLine.test(text));
    const text = [...new Set([raised[0], raised.at(-1)])].join("\n");
    if (text) found.set(start, bareEvent("traceback", record, logPosition(file, chunk.offset + start), text));
  }
  return found;
}
