import type { LogEvent } from "./events.ts";
import { type LogFiles, logPosition } from "./log-files.ts";
import { localOffset } from "./record.ts";
import { exceptionLine } from "./tracebacks.ts";

const heading = "=== turn-dispatcher exception";
const newest = 20;

/** The exceptions that ended a backend's turns. On older builds only this file has them, and it names no stored session. */
export function readTurnCrashes(logs: LogFiles, profileDir: string): LogEvent[] {
  const [file] = logs.series(profileDir, "tui_gateway_crash.log");
  const [chunk] = file ? logs.chunks(file) : [];
  if (!file || !chunk) return [];
  return [...chunk.linesWith(heading)].slice(-newest).flatMap((start) => {
    const [, day, time] = /(\d{4}-\d\d-\d\d) (\d\d:\d\d:\d\d)/.exec(chunk.lineAt(start)) ?? [];
    const clock = Date.parse(`${day}T${time}Z`);
    const text = chunk.unindentedFrom(start).find((line) => exceptionLine.test(line));
    if (!text || !clock) return [];
    const evidence = logPosition(file, chunk.offset + start);
    return {
      kind: "traceback",
      at: clock + localOffset(clock),
      sessionId: null,
      evidence,
      text,
      route: null,
      review: false,
    };
  });
}
