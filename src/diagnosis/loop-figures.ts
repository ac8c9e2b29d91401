import { ofKind } from "../hermes/logs/events.ts";
import type { Member } from "./member.ts";
import type { LoopFigures } from "./report.ts";
import type { TurnReading } from "./turn-reading.ts";

/** A tool's output follows its name in the same record, so only the phrases that Hermes adds are matched. */
const timedOut = /^(?:sequential|concurrent) tool|\[Command timed out after|"exit_code": ?124\b|': timed out after/;

/** What the log shows of one turn's work. */
export function loggedLoop(turn: TurnReading | undefined): Omit<LoopFigures, "repeatedCalls"> {
  const events = turn?.events ?? [];
  const failures = ofKind(events, "toolFault");
  const byTool = new Map<string, number>();
  for (const { tool = "batch" } of failures) byTool.set(tool, (byTool.get(tool) ?? 0) + 1);
  return {
    steps: ofKind(events, "call").length,
    compressions: ofKind(events, "compressed").length,
    toolFailures: [...byTool].map(([tool, count]) => ({ tool, count })),
    timeouts: failures.filter(({ text }) => timedOut.test(text)).length,
    ended: turn?.closed ?? false,
    endReason: turn?.endReason?.replace(/\((?!finish_reason=|\d+\/).*/s, "") ?? null,
  };
}

/** The latest turn, from the log and the store together: tool arguments are never logged. */
export function loopOf({ turn, exchange }: Member): LoopFigures | null {
  if (!turn && !exchange) return null;
  const logged = loggedLoop(turn);
  return {
    ...logged,
    steps: Math.max(logged.steps, exchange?.steps ?? 0),
    timeouts: Math.max(logged.timeouts, exchange?.timeouts ?? 0),
    ended: logged.ended || Boolean(exchange?.ending),
    repeatedCalls: exchange?.repeats ?? null,
  };
}
