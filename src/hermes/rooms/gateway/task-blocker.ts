import { gatewayRoomText } from "../../../text/catalog.ts";
import type { Message } from "../../../text/message.ts";
import type { Blocker } from "../room.ts";
import type { RoomTask } from "./room-ledger.ts";

const slowestStopMs = 60_000;
/** Each refused submit puts the task back in the queue with a higher generation, without limit. */
const refusedSubmits = 3;

function whyStuck(task: RoomTask): [code: string, text: Message] | null {
  if (task.status === "indeterminate") return ["task_indeterminate", gatewayRoomText.indeterminate()];
  if (task.status === "stopping" && Date.now() - task.since > slowestStopMs) {
    return ["task_stopping", gatewayRoomText.stopping()];
  }
  if (task.status === "queued" && task.executionGeneration >= refusedSubmits) {
    return ["task_refused", gatewayRoomText.refused({ count: task.executionGeneration })];
  }
  return null;
}

/** Null for a task that will end by itself. */
export function taskBlocker(task: RoomTask, evidence: string): Blocker | null {
  const stuck = whyStuck(task);
  if (!stuck) return null;
  const finding = { code: stuck[0], text: stuck[1], evidence };
  return { kind: "task", taskId: task.id, status: task.status, executionGeneration: task.executionGeneration, finding };
}
