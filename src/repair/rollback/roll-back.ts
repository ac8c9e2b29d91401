import { join } from "node:path";
import { storeFileOf } from "../../hermes/home.ts";
import type { RollbackRequest } from "../changes/change-kind.ts";
import { kindOf, settleChanges, unsettledChanges } from "../changes/kinds.ts";
import { asFailure, type Check, done, failed, type RunContext, type StepResult } from "../context.ts";
import { ensureHermesStopped } from "../guards.ts";
import type { ChangeRecord } from "../run/run.ts";
import { listRuns } from "../run/runs.ts";
import { undoReinstated } from "./earlier-runs.ts";
import { isRewoundBy } from "./later-runs.ts";
import { restoreGroups, restoreStores } from "./restore-store.ts";
import { countMissing, rollbackChecks } from "./rollback-checks.ts";
import { inverseOf, planRollback, stampOf } from "./rollback-plan.ts";

/** A change that fails its readback stays in force in the journal, so that another way can still undo it. */
async function confirmUndone(context: RunContext, record: ChangeRecord): Promise<boolean> {
  const reversed = await kindOf(record).isReversed(context, record);
  const newestRun = listRuns(context.runsFolder).runs[0]?.order;
  if (reversed) context.run.record({ type: "undone", id: record.id, newestRun });
  return reversed;
}

/** Undoes a run, or finishes undoing it, and reads the result back. */
export async function rollBack(
  context: RunContext,
  options: RollbackRequest,
): Promise<{ steps: StepResult[]; checks: Check[] }> {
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
  const missingBefore = new Map(
    [...new Set(standing.map(({ target }) => target))].map((target) => [
      target,
      sources.includes(storeFileOf(target.profile)) ? 0 : countMissing(context, target),
    ]),
  );
  const stamps = sources.map((source) => stampOf(join(home.root, source), source));
  run.record({ type: "rollback", restoreFiles: sources, stamps });

  const groups = restoreGroups(context, restore);
  const restoredBefore = run.entries("restored").length;
  const actions = [
    ...restore.map((each, index) => async (): Promise<boolean> => {
      const group = groups.find(([first]) => first === each);
      if (group) await restoreStores(context, group);
      // One change can span several stores, so none is read back before the last is in place.
      if (index < restore.length - 1) return true;
      let reversed = await undoReinstated(context, sources);
      for (const record of standing.filter((one) => isRewoundBy(sources, run, one)))
        reversed = (await confirmUndone(context, record)) && reversed;
      return reversed;
    }),
    ...undo.map((record) => async (): Promise<boolean> => {
      await inverseOf(run, record).undo(context, record, options);
      return confirmUndone(context, record);
    }),
  ];
  const steps: StepResult[] = [];
  try {
    for (const [index, line] of lines.entries()) {
      context.signal.throwIfAborted();
      guide.started(line);
      await hermesStopped();
      const step = (await actions[index]?.()) ? done(line) : failed(line);
      steps.push(step);
      guide.ended(step);
      // The earlier changes lie under this one.
      if (step.status === "failed") break;
    }
    return { steps, checks: [...missingBefore].flatMap(([target, count]) => rollbackChecks(context, target, count)) };
  } catch (error) {
    throw steps.length > 0 || run.entries("restored").length > restoredBefore ? asFailure(error) : error;
  }
}
