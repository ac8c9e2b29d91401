import type { Store } from "../../store/connection.ts";
import type { RoomTurn } from "../room.ts";
import { type RoomEvent, taskReply } from "./room-ledger.ts";

const failedKinds: Record<string, RoomTurn["status"]> = {
  "turn.failed": "failed",
  "turn.cancelled": "cancelled",
  "turn.deferred": "deferred",
};

export function endsTurnOf(event: RoomEvent, memberId: string): boolean {
  return event.payload.member_id === memberId && (event.kind === "turn.settled" || event.kind in failedKinds);
}

const textOrNull = (value: unknown): string | null => (typeof value === "string" ? value : null);

/** Reads an event for which `endsTurnOf` holds. */
export function turnFrom(store: Store, roomId: string, event: RoomEvent): Omit<RoomTurn, "evidence"> {
  const { passed, task_id: taskId, error, reason, reason_code: reasonCode } = event.payload;
  // Hermes logs an empty reply as a pass or, later, both as this failure. Only the task tells them apart.
  const silent = passed === true || String(error).endsWith("returned no visible reply.");
  if (silent) {
    const status = taskReply(store, roomId, taskId)?.trim() === "" ? "empty" : "passed";
    return { at: event.at, status, error: null, reasonCode: null };
  }
  const status = failedKinds[event.kind] ?? "replied";
  return { at: event.at, status, error: textOrNull(error), reasonCode: textOrNull(reasonCode ?? reason) };
}
