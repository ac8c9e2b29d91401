import type { RollbackRequest } from "../repair/changes/change-kind.ts";
import type { RepairContext, RunContext } from "../repair/context.ts";
import type { StepLine } from "../repair/planning/describe-plan.ts";
import { rollBack } from "../repair/rollback/roll-back.ts";
import { planRollback } from "../repair/rollback/rollback-plan.ts";
import { Run } from "../repair/run/run.ts";
import { latestUndoableRun } from "../repair/run/runs.ts";
import { holdingHome } from "./hold-home.ts";
import { runContext } from "./open-context.ts";
import { emptyResult, outcomeOf, plannedMembers, type RunResult } from "./result.ts";

export const rowsOnly: RollbackRequest = { restoreFiles: false, members: [] };

const asStep = ({ status, text }: Pick<StepLine, "status" | "text">): StepLine => ({
  step: "rollback",
  profile: null,
  status,
  text,
});

/** Reads files only. */
export async function previewRollback(context: RepairContext, run: Run, options: RollbackRequest): Promise<RunResult> {
  const { lines } = await planRollback(runContext(context, run), options);
  // A run that was cut off still has to be tidied and closed.
  const outcome = lines.length > 0 || run.outcome === null ? "planned" : "nothing_to_do";
  const steps = lines.map((text) => asStep({ status: "planned", text }));
  return { ...emptyResult(outcome), run, steps, members: plannedMembers(run.plan) };
}

/** The caller holds the home's lock. */
export async function undoRun(context: RunContext, options: RollbackRequest): Promise<RunResult> {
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

export function rollBackRun(context: RepairContext, { dir }: Run, options: RollbackRequest): Promise<RunResult> {
  return holdingHome(context, () => undoRun(runContext(context, new Run(dir)), options));
}

/** Names the run that a further rollback would undo. */
export function withStillInForce({ runsFolder }: RepairContext, result: RunResult): RunResult {
  const isUndone = result.outcome === "nothing_to_do" || result.outcome === "rolled_back";
  return { ...result, stillInForce: isUndone ? latestUndoableRun(runsFolder)?.id : undefined };
}
