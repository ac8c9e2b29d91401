import { settleChanges } from "../repair/changes/settle.ts";
import { failed, type RunContext, type Workshop } from "../repair/context.ts";
import { assertFilesIntact } from "../repair/run/intact-files.ts";
import { withHomeLock } from "../repair/run/lock.ts";
import { Run } from "../repair/run/run.ts";
import { Problem } from "../system/problem.ts";
import { runText } from "../text/catalog.ts";
import { emptyResult, plannedMembers, type RunResult } from "./result.ts";
import { contextFor } from "./run-context.ts";
import { carryOut } from "./run-repair.ts";
import { rowsOnly, undoRun } from "./run-rollback.ts";

async function goOn(context: RunContext): Promise<RunResult> {
  if (context.run.isRollingBack) return undoRun(context, rowsOnly);
  await settleChanges(context);
  await assertFilesIntact(context);
  return carryOut(context);
}

/** Left open, a run that can never be finished would stand in the way of every later repair. */
function giveUp({ run, guide }: RunContext, result: RunResult): RunResult {
  if (run.outcome !== null || !result.problem?.isLasting) return result;
  run.record({ type: "outcome", outcome: "unverified" });
  guide.ended(failed(runText.givenUp({ id: run.id })));
  return { ...result, run, outcome: "unverified", failed: true };
}

/** Goes on with a repair, or a rollback, that was cut off. */
export function finishRun(workshop: Workshop, { dir }: Run): Promise<RunResult> {
  return withHomeLock(workshop.runsFolder, async () => {
    // Read again under the lock: what looked cut off may have been another hermes-fix at work.
    const context = contextFor(workshop, new Run(dir));
    if (context.run.outcome !== null) throw new Problem("refused", "another_run", runText.anotherRun());
    const result = await goOn(context).catch(async (error) => {
      if (!(error instanceof Problem && error.isLasting)) throw error;
      const problem = await error.redacted(context.redact);
      context.guide.ended(failed(problem.text));
      return { ...emptyResult("unverified", problem), members: plannedMembers(context.run.plan), failed: true };
    });
    return giveUp(context, result);
  });
}
