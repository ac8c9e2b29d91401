import type { RollbackOptions } from "../repair/changes/change-kind.ts";
import type { RunContext, Workshop } from "../repair/context.ts";
import { rollBack } from "../repair/rollback/roll-back.ts";
import { planRollback } from "../repair/rollback/rollback-plan.ts";
import { withHomeLock } from "../repair/run/lock.ts";
import { Run } from "../repair/run/run.ts";
import type { StepLine } from "./describe-plan.ts";
import { emptyResult, outcomeOf, plannedMembers, type RunResult } from "./result.ts";
import { contextFor } from "./run-context.ts";

export const rowsOnly: RollbackOptions = { restoreFiles: false, members: [] };

const asStep = ({ status, text }: Pick<StepLine, "status" | "text">): StepLine => ({
  step: "rollback",
  profile: null,
  status,
  text,
});

/** Reads files only. */
export async function previewRollback(workshop: Workshop, run: Run, options: RollbackOptions): Promise<RunResult> {
  const { lines } = await planRollback(contextFor(workshop, run), options);
  // A run that was cut off still has to be tidied and closed.
  const outcome = lines.length > 0 || run.outcome === null ? "planned" : "nothing_to_do";
  const steps = lines.map((text) => asStep({ status: "planned", text }));
  return { ...emptyResult(outcome), run, steps, members: plannedMembers(run.plan) };
}

/** The caller holds the home's lock. */
export async function undoRun(context: RunContext, options: RollbackOptions): Promise<RunResult> {
  const { run } = context;
  const { steps, checks } = await rollBack(context, options);
  const failed = checks.length > 0 && outcomeOf(checks) !== "verified";
  const outcome = failed ? "unverified" : "rolled_back";
  run.record({ type: "outcome", outcome });
  return {
    run,
    outcome,
    steps: steps.map(asStep),
    members: plannedMembers(run.plan),
    checks,
    failed,
    problem: null,
  };
}

export function rollBackRun(workshop: Workshop, { dir }: Run, options: RollbackOptions): Promise<RunResult> {
  return withHomeLock(workshop.runsFolder, () => undoRun(contextFor(workshop, new Run(dir)), options));
}
