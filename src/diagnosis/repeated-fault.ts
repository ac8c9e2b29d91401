import { faultsIn, ofKind } from "../hermes/logs/events.ts";
import type { Member } from "./member.ts";
import { gist, statusIn } from "./provider-fault.ts";

/** An error with its figures left out, for those that count what was sent. */
export const shapeOf = (text: string): string => gist(text).replace(/\d+/g, "");

/** Whether the latest `rejected_turns` turns all failed as the last one did, once each error is put through `essence`. */
export function failsAlike({ fault, turns, thresholds, replied }: Member, essence: (text: string) => string): boolean {
  const recent = turns.slice(-thresholds.rejected_turns);
  if (!fault || replied || recent.length < thresholds.rejected_turns) return false;
  // One turn may log the provider's short summary and the next its whole body.
  return recent.every(
    (turn) =>
      turn.outcome !== "answered" &&
      [...faultsIn(turn.events), turn.fault].some((one) => one && essence(one.text) === essence(fault.text)),
  );
}

/** The latest error has a status or a failed call behind it. Any other is Hermes' own. */
export function cameFromProvider({ fault, turn }: Member): boolean {
  return statusIn(fault?.text ?? "") !== null || ofKind(turn?.events ?? [], "failure", "fatal").length > 0;
}
