import { join } from "node:path";
import { putEntries, restoreStorageFolder } from "../../hermes/desktop/storage.ts";
import { writeStore } from "../../hermes/store/connection.ts";
import { hasTable } from "../../hermes/store/schema.ts";
import { Problem } from "../../system/problem.ts";
import { rollbackText } from "../../text/catalog.ts";
import type { Message } from "../../text/message.ts";
import { besideBackup, countUnmatched } from "../backup/compare.ts";
import { asFailure, type Check, done, profileOf, type RunContext } from "../context.ts";
import { desktopDataOf } from "../desktop-data.ts";
import { ensureHermesStopped } from "../exclusive.ts";
import { undoCompression } from "../rows/compression.ts";
import { undoRotation } from "../rows/rotation.ts";
import { openRowChanges, settleRowChanges } from "../rows/settle.ts";
import { type ChangeRecord, storeFileOf } from "../run/run.ts";
import { restoreStore } from "./restore-store.ts";
import { rollbackChecks } from "./rollback-checks.ts";
import { planRollback, type RollbackOptions, storesChangedBy } from "./rollback-plan.ts";

async function undoChange(context: RunContext, { change, target, result }: ChangeRecord): Promise<void> {
  if (change.kind === "storage") {
    // A pointer must lead back to the old session; a newer hold or marker is the truer one.
    const pointers = change.entries.filter(({ field }) => field === "sessions" || field === "sessionOwners");
    await putEntries(desktopDataOf(context), pointers, { overwrite: true });
    await putEntries(desktopDataOf(context), change.entries, { overwrite: false });
    return;
  }
  const name = target.room?.name ?? target.profile;
  writeStore(profileOf(context, target).storePath, (store) => {
    if (change.kind === "rotation") undoRotation(store, change, name);
    if (change.kind === "compression" && result) undoCompression(store, change, result, name);
  });
}

function assertRestored({ run, home }: RunContext, source: string): void {
  const path = join(home.root, source);
  const differs = besideBackup(
    path,
    run.backupOf(source)?.path ?? "",
    (store) => hasTable(store, "messages") && countUnmatched(store, "saved", null) > 0,
  );
  if (differs) throw new Problem("failed", "restore_differs", rollbackText.restoreDiffers({ path }));
}

/** Undoes a run, or finishes undoing it, and reads the result back. */
export async function rollBack(
  context: RunContext,
  options: RollbackOptions,
): Promise<{ lines: Message[]; checks: Check[] }> {
  const { run, home, guide } = context;
  const backedUp = run.entries("backup").map(({ source }) => source);
  const hermesStopped = (): Promise<void> =>
    ensureHermesStopped(
      context,
      home.profiles.filter(({ name }) => backedUp.includes(storeFileOf(name))),
    );
  await hermesStopped();
  if (openRowChanges(run).length > 0) {
    // A store that is to be restored may be past reading.
    const toRestore = (await planRollback(context, options)).restore.map(({ source }) => source);
    await settleRowChanges(context, toRestore);
  }
  const { undo, restore, restoreStorage, lines } = await planRollback(context, options);
  const sources = restore.map(({ source }) => source);
  const standing = run.standingChanges();
  run.record({ type: "rollback", restoreFiles: sources });
  const actions = [
    ...restore.map((each) => async (): Promise<void> => {
      await restoreStore(context, each);
      assertRestored(context, each.source);
    }),
    ...undo.map((record) => async (): Promise<void> => {
      const storageBackup = restoreStorage && record.change.kind === "storage" && run.entries("storage_backup")[0];
      if (storageBackup) await restoreStorageFolder(desktopDataOf(context), join(run.dir, storageBackup.folder));
      else await undoChange(context, record);
      run.record({ type: "undone", id: record.id });
    }),
  ];
  for (const [index, line] of lines.entries()) {
    context.signal.throwIfAborted();
    guide.started(line);
    try {
      await hermesStopped();
      await actions[index]?.();
    } catch (error) {
      throw index > 0 ? asFailure(error) : error;
    }
    guide.ended(done(line));
  }
  for (const record of run.standingChanges()) {
    if (storesChangedBy(run, record).some((source) => sources.includes(source)))
      run.record({ type: "undone", id: record.id });
  }
  return { lines, checks: await rollbackChecks(context, standing).catch((error) => Promise.reject(asFailure(error))) };
}
