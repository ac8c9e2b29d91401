import { receiptOf } from "../../hermes/rooms/gateway/member-sessions.ts";
import type { Store } from "../../hermes/store/connection.ts";
import { sessionById, tipIdOf } from "../../hermes/store/sessions.ts";
import { rollbackText } from "../../text/catalog.ts";
import { storedAmong } from "../checks/storage-check.ts";
import { besideTargetBackup, messagesCheck } from "../checks/store-checks.ts";
import { type Check, checkOf, type RunContext } from "../context.ts";
import { activeIds } from "../rows/compression.ts";
import type { ChangeRecord } from "../run/run.ts";

function isReversed(store: Store, { change, result, target }: ChangeRecord): boolean {
  if (change.kind === "request" && target.engine === "unified" && target.conversation) {
    return receiptOf(store, target.conversation.entryId)?.sessionId === target.conversation.sessionId;
  }
  if (change.kind === "rotation") {
    const { sessionId, successorId, linked, edits } = change;
    const titlesBack = edits.every(({ id, after }) => !after.title || sessionById(store, id)?.title !== after.title);
    // Desktop may have stored either id.
    const ids = linked && sessionById(store, successorId) ? [sessionId, successorId] : [sessionId];
    return titlesBack && ids.every((id) => tipIdOf(store, id) === sessionId);
  }
  if (change.kind !== "compression") return true;
  const active = new Set(activeIds(store, change.sessionId));
  const added = (id: number): boolean => id > change.lastMessageId && id <= (result?.addedThrough ?? 0);
  return (
    tipIdOf(store, change.sessionId) === change.sessionId &&
    change.activeIds.every((id) => active.has(id)) &&
    ![...active].some(added)
  );
}

/** Reads back, on new connections, that each of these changes is no longer in force and that no message went with it. */
export async function rollbackChecks(context: RunContext, records: ChangeRecord[]): Promise<Check[]> {
  const checks: Check[] = [];
  for (const target of new Set(records.map((record) => record.target))) {
    const own = records.filter((record) => record.target === target);
    const pointers = own.flatMap(({ change }) =>
      change.kind === "storage" ? change.entries.filter(({ field }) => field === "sessions") : [],
    );
    const pointersBack =
      pointers.length === 0 || (await storedAmong(context, target, pointers)).length === pointers.length;
    // A member that never had a turn may have no store at all.
    const rowsBack =
      !target.conversation ||
      besideTargetBackup(context, target, (store) => {
        checks.push(messagesCheck(store, target));
        return own.every((record) => isReversed(store, record));
      });
    const reversed = pointersBack && rowsBack;
    checks.push(checkOf("undone", target, reversed, rollbackText.reversed(target), rollbackText.notReversed(target)));
  }
  return checks;
}
