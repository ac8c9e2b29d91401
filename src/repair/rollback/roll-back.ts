import { join } from "node:path";
import { hasTable } from "../../hermes/store/schema.ts";
import { Problem } from "../../system/problem.ts";
import { rollbackText } from "../../text/catalog.ts";
import type { Message } from "../../text/message.ts";
import { besideBackup, countUnmatched } from "../backup/compare.ts";
import type { RollbackOptions } from "../changes/change-kind.ts";
import { kindOf } from "../changes/kinds.ts";
import { settleChanges, unsettledChanges } from "../changes/settle.ts";
import { asFailure, type Check, done, type RunContext } from "../context.ts";
import { ensureHermesStopped } from "../exclusive.ts";
import { storeFileOf } from "../run/store-file.ts";
import { restoreStore } from "./restore-store.ts";
import { rollbackChecks } from "./rollback-checks.ts";
import { inverseOf, planRollback } from "./rollback-plan.ts";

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
  if (unsettledChanges(run).length > 0) {
    // A store that is to be restored may be past reading.
    const toRestore = (await planRollback(context, options)).restore.map(({ source }) => source);
    await settleChanges(context, toRestore);
  }
  const { undo, restore, lines } = await planRollback(context, options);
  const sources = restore.map(({ source }) => source);
  const standing = run.standingChanges();
  run.record({ type: "rollback", restoreFiles: sources });
  const actions = [
    ...restore.map((each) => async (): Promise<void> => {
      await restoreStore(context, each);
      assertRestored(context, each.source);
    }),
    ...undo.map((record) => async (): Promise<void> => {
      await inverseOf(record).undo(context, record, options);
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
    if (
      kindOf(record)
        .storesTouched(run, record)
        .some((source) => sources.includes(source))
    )
      run.record({ type: "undone", id: record.id });
  }
  return { lines, checks: await rollbackChecks(context, standing).catch((error) => Promise.reject(asFailure(error))) };
}
