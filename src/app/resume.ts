import { join } from "node:path";
import { settleChanges } from "../repair/changes/kinds.ts";
import { failed, type RepairContext, type RunContext } from "../repair/context.ts";
import { assertFilesIntact } from "../repair/run/intact-files.ts";
import { anotherRunAtWork, damagedRun } from "../repair/run/refusals.ts";
import { Run } from "../repair/run/run.ts";
import { conditionNames } from "../repair/steps/conditions.ts";
import { stepNamed } from "../repair/steps/steps.ts";
import { Problem } from "../system/problem.ts";
import { runProblemText } from "../text/catalog.ts";
import { holdingHome } from "./hold-home.ts";
import { runContext } from "./open-context.ts";
import { walkRun } from "./repair.ts";
import { emptyResult, plannedMembers, type RunResult } from "./result.ts";
import { rowsOnly, undoRun } from "./rollback.ts";

async function continueRun(context: RunContext): Promise<RunResult> {
  if (context.run.isRollingBack) return undoRun(context, rowsOnly);
  const { plan, dir } = context.run;
  if (
    !plan.steps.every(({ step, when }) => stepNamed(step) && when.flat().every((name) => conditionNames.includes(name)))
  )
    throw damagedRun(join(dir, "run.json"));
  await settleChanges(context);
  await assertFilesIntact(context);
  return walkRun(context);
}

/** Left open, a run that can never be finished would stand in the way of every later repair. */
function giveUp({ run, guide }: RunContext, result: RunResult): RunResult {
  if (run.outcome !== null || !result.problem?.isLasting) return result;
  run.record({ type: "outcome", outcome: "unverified" });
  guide.ended(failed(runProblemText.givenUp({ id: run.id })));
  return { ...result, run, outcome: "unverified", failed: true };
}

/** Goes on with a repair, or a rollback, that was cut off. */
export function resumeRun(context: RepairContext, { dir }: Run): Promise<RunResult> {
  return holdingHome(context, async () => {
    // Read again under the lock: what looked cut off may have been another hermes-fix at work.
    const resumed = runContext(context, new Run(dir));
    if (resumed.run.outcome !== null) throw anotherRunAtWork();
    const result = await continueRun(resumed).catch(async (error) => {
      if (!(error instanceof Problem && error.isLasting)) throw error;
      const problem = await error.redacted(resumed.redact);
      resumed.guide.ended(failed(problem.text));
      return { ...emptyResult("unverified", problem), members: plannedMembers(resumed.run.plan), failed: true };
    });
    return giveUp(resumed, result);
  });
}
