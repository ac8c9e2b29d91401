import { statSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { entriesOf, readStoredRooms, type StorageEntry, storageFolder } from "../../hermes/desktop/storage.ts";
import { acceptanceText } from "../../text/catalog.ts";
import { type Check, checkOf, desktopDataOf, type RunContext } from "../context.ts";
import { roomOf } from "../conversation.ts";
import type { Target } from "../plan.ts";

/** LevelDB starts a new LOG each time it is opened, and after our edit only Desktop opens it. */
export function desktopHasReloaded(context: RunContext): boolean {
  const edits = context.run.standingOfKind("storage");
  const editedAt =
    context.run.entries("end").findLast(({ id }) => edits.some((edit) => edit.id === id))?.at ?? Infinity;
  const log = statSync(join(storageFolder(desktopDataOf(context)), "LOG"), { throwIfNoEntry: false });
  return Math.floor(log?.mtimeMs ?? 0) > editedAt;
}

/** Those of `entries` that Desktop's storage holds now, with the same value. */
export async function storedAmong(
  context: RunContext,
  target: Target,
  entries: StorageEntry[],
): Promise<StorageEntry[]> {
  const stored = entriesOf(await readStoredRooms(desktopDataOf(context)), roomOf(target)?.id ?? "", [target.profile]);
  return entries.filter(({ field, key, value }) =>
    stored.some((now) => now.field === field && now.key === key && isDeepStrictEqual(now.value, value)),
  );
}

/** Desktop reshapes the record and adds new pointers, so only the return of what was stale counts against us. */
export async function storageChecks(context: RunContext, target: Target): Promise<Check[]> {
  const removed = context.run.standingChange(target, "storage")?.change.entries;
  if (!removed) return [];
  const retired = context.run.standingChange(target, "rotation") ? (target.session?.lineage ?? []) : [];
  const stale = removed.filter(
    ({ field, value }) => field === "stranded" || (field === "sessions" && retired.includes(String(value))),
  );
  const gone = (await storedAmong(context, target, stale)).length === 0;
  if (gone && !desktopHasReloaded(context))
    return [{ check: "storage", target, state: "pending", text: acceptanceText.reloadPending(target) }];
  return [checkOf("storage", target, gone, acceptanceText.storageClear(target), acceptanceText.storageBack(target))];
}
