import { kindOf } from "../changes/kinds.ts";
import type { RunContext } from "../context.ts";
import { followRenamedProfiles } from "../run/renamed-profiles.ts";
import type { ChangeRecord, Run } from "../run/run.ts";
import { listRuns } from "../run/runs.ts";
import { isRewoundBy } from "./later-runs.ts";

/** The changes of `earlier` that `run` backed up while they stood, and that have been undone since. Newest first. */
function undoneSince(earlier: Run, run: Run): ChangeRecord[] {
  const ids = earlier
    .entries("undone")
    .filter(({ newestRun, at }) => (newestRun === undefined ? at > run.plan.createdAt : newestRun >= run.order))
    .map(({ id }) => id);
  return earlier
    .changes()
    .filter(({ id }) => ids.includes(id))
    .reverse();
}

/** Undoes again what restoring these stores has brought back of earlier runs. Safe to repeat. False if any stays. */
export async function undoReinstated(context: RunContext, restored: string[]): Promise<boolean> {
  const { run, runsFolder, home } = context;
  for (const listed of listRuns(runsFolder).runs.filter(({ order }) => order < run.order)) {
    if (undoneSince(listed, run).length === 0) continue;
    const earlier = { ...context, run: followRenamedProfiles(listed, home) };
    for (const record of undoneSince(earlier.run, run).filter((one) => isRewoundBy(restored, earlier.run, one))) {
      const { inverse, isReversed } = kindOf(record);
      await inverse?.undo(earlier, record, { restoreFiles: false, members: [] });
      if (!(await isReversed(earlier, record))) return false;
    }
  }
  return true;
}
