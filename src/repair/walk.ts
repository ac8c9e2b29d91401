import { storageProblem } from "../system/files/storage-problem.ts";
import type { Problem } from "../system/problem.ts";
import { type Check, failed, type RunContext, type StepResult } from "./context.ts";
import { type PlannedStep, type Target, targetsOf } from "./plan.ts";
import { type StepLine, stepProfile } from "./planning/describe-plan.ts";
import { stepApplies } from "./steps/conditions.ts";
import { describeStep, runStep } from "./steps/steps.ts";

/** The journal's `index` for a step that `verify` repeats. */
const outsidePlan = -1;

export interface Walked {
  lines: StepLine[];
  checks: Check[];
  /** What ended the walk early, and what the playbook wants done about it. */
  halt: { policy: "stop" | "rollback"; problem: Problem | null } | null;
}

/** A refusal or a full disk would stop every later step too, so it ends the walk whatever the playbook says. */
const interrupts = (problem: Problem | null): boolean => problem?.kind === "refused" || problem?.code === "disk_full";

/** Once these are out of the way, the run can be finished. */
const mayPass = (problem: Problem | null): boolean =>
  ["hermes_running", "store_locked", "disk_full"].includes(problem?.code ?? "");

/** Runs one step and journals its result. An expected fault becomes a failed result. */
async function takeStep(
  context: RunContext,
  index: number,
  step: PlannedStep["step"],
  targets: Target[],
): Promise<{ line: StepLine; checks: Check[]; problem: Problem | null }> {
  const { run, guide, signal } = context;
  signal.throwIfAborted();
  guide.started(describeStep(step, targets, { ...run.plan, marker: context.marker }));
  let problem: Problem | null = null;
  let result: StepResult;
  try {
    result = await runStep(step, targets, context);
  } catch (error) {
    problem = (await storageProblem(error, run.dir)?.redacted(context.redact)) ?? null;
    if (!problem) throw error;
    result = failed(problem.text);
  }
  // A step that Ctrl-C cut short has not failed: it is still to be done.
  if (result.status !== "done") signal.throwIfAborted();
  const { status, text, checks = [] } = result;
  // An interrupted step is not journalled: on resuming, a failed one would be passed over or lead to a rotation.
  if (!interrupts(problem)) {
    const keys = targets.map(({ key }) => key);
    run.record({
      type: "step",
      index,
      step,
      targets: keys,
      status,
      detail: text.shareable("en"),
      fault: problem?.code,
    });
  }
  guide.ended(result);
  return { line: { step, profile: stepProfile(step, targets), status, text }, checks, problem };
}

/** Takes the plan's steps in order, passing over those that the journal shows as taken. Or takes `repeat` instead. */
export async function walk(context: RunContext, repeat?: PlannedStep[]): Promise<Walked> {
  const { run } = context;
  const plan = { ...run.plan, marker: context.marker, steps: repeat ?? run.plan.steps };
  const walked: Walked = { lines: [], checks: [], halt: null };
  const taken = (index: number): string | undefined =>
    repeat ? undefined : run.entries("step").findLast((entry) => entry.index === index)?.status;
  const isDropped = ({ key }: Target): boolean =>
    plan.steps.some(
      (planned, index) =>
        planned.onFailure === "skip_member" && planned.targets.includes(key) && taken(index) === "failed",
    );
  for (const [index, planned] of plan.steps.entries()) {
    const { step, onFailure } = planned;
    const isLast = step === "acceptance";
    const mustSucceed = onFailure === "stop" || onFailure === "rollback";
    if (!isLast && taken(index) && !(taken(index) === "failed" && mustSucceed)) continue;
    const targets = targetsOf(plan, planned.targets).filter(
      (target) => stepApplies(planned, target, { plan, run }) && (isLast || !isDropped(target)),
    );
    if (targets.length === 0) continue;
    const { line, checks, problem } = await takeStep(context, repeat ? outsidePlan : index, step, targets);
    walked.lines.push(line);
    walked.checks.push(...checks);
    // New settings hold for all the Bots or for none.
    if (plan.kind === "settings" && onFailure === "rollback" && interrupts(problem) && !mayPass(problem))
      return { ...walked, halt: { policy: "rollback", problem } };
    // Repeated steps go on to the acceptance, unless our child's marks must be removed first.
    if (repeat ? run.hasChildMarks : interrupts(problem)) return { ...walked, halt: { policy: "stop", problem } };
    if (line.status === "failed" && mustSucceed) return { ...walked, halt: { policy: onFailure, problem } };
  }
  return walked;
}
