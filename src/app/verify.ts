import type { RepairContext } from "../repair/context.ts";
import type { Plan, PlannedStep } from "../repair/plan.ts";
import { planLines } from "../repair/planning/describe-plan.ts";
import { planStep } from "../repair/planning/make-plan.ts";
import { assertFilesIntact } from "../repair/run/intact-files.ts";
import { runLeftOpen } from "../repair/run/refusals.ts";
import { Run } from "../repair/run/run.ts";
import { steps } from "../repair/steps/steps.ts";
import { walk } from "../repair/walk.ts";
import { Problem } from "../system/problem.ts";
import { runProblemText } from "../text/catalog.ts";
import { holdingHome } from "./hold-home.ts";
import { runContext } from "./open-context.ts";
import { emptyResult, memberResults, outcomeOf, plannedMembers, type RunResult } from "./result.ts";

function stepsToVerify(run: Run, marker: Plan["marker"]): PlannedStep[] {
  if (run.outcome === null) throw runLeftOpen(run);
  if (run.standingChanges().length === 0)
    throw new Problem("refused", "nothing_to_verify", runProblemText.nothingToVerify({ id: run.id }));
  return steps.flatMap(({ name, required, verifies }) => {
    const targets = run.plan.targets.filter((target) => verifies?.(run, target));
    return planStep({ step: name, when: [], onFailure: required ? "stop" : "continue" }, targets, marker);
  });
}

/** Reads files only. */
export function previewVerify(run: Run, marker: Plan["marker"]): RunResult {
  const steps = planLines({ ...run.plan, marker, steps: stepsToVerify(run, marker) });
  return { ...emptyResult("planned"), run, steps, members: plannedMembers(run.plan) };
}

/** The marker turn and the acceptance of an earlier run, again or for the first time. */
export function verifyRun(context: RepairContext, { dir }: Run, marker: Plan["marker"]): Promise<RunResult> {
  return holdingHome(context, async () => {
    const run = new Run(dir);
    const verifying = { ...runContext(context, run), marker };
    const steps = stepsToVerify(run, marker);
    await assertFilesIntact(verifying);
    const { lines, checks, halt } = await walk(verifying, steps);
    const outcome = outcomeOf(checks);
    // While our child's marks are on a session the run gets no outcome, so that the next start offers to finish it.
    if (!run.hasChildMarks) run.record({ type: "outcome", outcome });
    return {
      run,
      outcome,
      steps: lines,
      members: memberResults(verifying, checks),
      checks,
      failed: halt !== null,
      problem: halt?.problem ?? null,
    };
  });
}
