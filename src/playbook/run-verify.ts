import type { Workshop } from "../repair/context.ts";
import type { Plan, StepName, Target } from "../repair/plan.ts";
import { assertFilesIntact } from "../repair/run/intact-files.ts";
import { withHomeLock } from "../repair/run/lock.ts";
import { Run } from "../repair/run/run.ts";
import { describeStep } from "../repair/steps/steps.ts";
import { Problem } from "../system/problem.ts";
import { runText } from "../text/catalog.ts";
import { stepProfile } from "./describe-plan.ts";
import { emptyResult, memberResults, outcomeOf, plannedMembers, type RunResult } from "./result.ts";
import { contextFor } from "./run-context.ts";
import { takeStep } from "./walk.ts";

// These steps are in no plan, so they have no place in one.
const outsidePlan = -1;

function stepsToVerify(run: Run, marker: Plan["marker"]): [StepName, Target[]][] {
  if (run.outcome === null) throw new Problem("refused", "unfinished_run", runText.unfinished({ id: run.id }));
  if (run.standingChanges().length === 0)
    throw new Problem("refused", "nothing_to_verify", runText.nothingToVerify({ id: run.id }));
  const targets = run.plan.targets.filter(({ action }) => action !== "checkpoint");
  const rescued = targets.filter((target) => run.standingChange(target, "storage"));
  const steps: [StepName, Target[]][] = [
    ["reload_readback", rescued],
    ...(marker === "none" ? [] : targets.map((target): [StepName, Target[]] => ["marker", [target]])),
    ["acceptance", targets],
  ];
  return steps.filter(([, chosen]) => chosen.length > 0);
}

/** Reads files only. */
export function previewVerify(run: Run, marker: Plan["marker"]): RunResult {
  const steps = stepsToVerify(run, marker).map(([step, targets]) => {
    return {
      step,
      profile: stepProfile(step, targets),
      status: "planned" as const,
      text: describeStep(step, targets, { ...run.plan, marker }),
    };
  });
  return { ...emptyResult("planned"), run, steps, members: plannedMembers(run.plan) };
}

/** The marker turn and the acceptance of an earlier run, again or for the first time. */
export function verifyRun(workshop: Workshop, { dir }: Run, marker: Plan["marker"]): Promise<RunResult> {
  return withHomeLock(workshop.runsFolder, async () => {
    const run = new Run(dir);
    const context = { ...contextFor(workshop, run), marker };
    const steps = stepsToVerify(run, marker);
    await assertFilesIntact(context);
    const taken = [];
    for (const [step, targets] of steps) {
      taken.push(await takeStep(context, outsidePlan, step, targets));
      if (run.hasUntidiedVisit) break;
    }
    const { checks, line, problem } = taken.at(-1) as (typeof taken)[number];
    const outcome = outcomeOf(checks);
    // Left open, the run is tidied by the next start.
    if (!run.hasUntidiedVisit) run.record({ type: "outcome", outcome });
    return {
      run,
      outcome,
      steps: taken.map((each) => each.line),
      members: memberResults(context, checks),
      checks,
      failed: line.status === "failed",
      problem,
    };
  });
}
