import { engineOf } from "../engines/engines.ts";
import { endedByExperiment, faultHasPassed } from "../experiment-result.ts";
import { mustShrink, type Plan, type PlannedStep, type Target } from "../plan.ts";
import type { Run } from "../run/run.ts";
import type { StepName } from "./steps.ts";
import { stepNamed } from "./steps.ts";

export const conditionNames = [
  "unblock_chosen",
  "compress_chosen",
  "rotate_chosen",
  "compress_did_not_help",
  "rescue_chosen",
  "rotated_unlinked",
  "marker_wanted",
] as const;
export type ConditionName = (typeof conditionNames)[number];

/** The step whose result a condition reads, which a playbook may therefore not put below it. */
export const conditionReads: Partial<Record<ConditionName, StepName>> = {
  compress_did_not_help: "compress",
  rotated_unlinked: "rotate",
};

/** While planning there is no run, and what depends on an earlier step is `maybe`. */
export type Answer = boolean | "maybe";

interface Situation {
  plan: Pick<Plan, "marker">;
  run: Run | null;
}

const rotateChosen = (target: Target): boolean => target.rotation !== null && !mustShrink(target);

function compressDidNotHelp(target: Target, { run }: Situation): Answer {
  if (!mustShrink(target) || target.rotation === null) return false;
  if (!run) return "maybe";
  const attempt = run
    .entries("step")
    .findLast(({ step, targets }) => step === "compress" && targets.includes(target.key));
  // A fault of Hermes, or of ours, says nothing about the session.
  return attempt?.status !== "done" && !attempt?.fault;
}

const conditions: Record<ConditionName, (target: Target, situation: Situation) => Answer> = {
  unblock_chosen: ({ action }) => action === "unblock",
  compress_chosen: mustShrink,
  rotate_chosen: rotateChosen,
  compress_did_not_help: compressDidNotHelp,
  rescue_chosen: ({ action }) => action === "rescue",
  rotated_unlinked: (target, situation) => {
    if (!engineOf(target).usesDesktopStorage || target.rotation !== "unlinked") return false;
    if (situation.run) return situation.run.stepStatus("rotate", target) === "done";
    return rotateChosen(target) || compressDidNotHelp(target, situation);
  },
  marker_wanted: (_, { plan }) => plan.marker !== "none",
};

/** No playbook can take a member past an experiment that speaks against its repair. */
function experimentAllows(step: StepName, target: Target, { run }: Situation): Answer {
  if (!target.experiment || step === "experiment" || step === "acceptance") return true;
  if (!run) return target.action !== "experiment" && "maybe";
  return !endedByExperiment(run, target) && !(step === "rotate" && faultHasPassed(run, target));
}

export function stepApplies(
  { step, when }: Pick<PlannedStep, "step" | "when">,
  target: Target,
  situation: Situation,
): Answer {
  if (target.action === "checkpoint" && step !== "checkpoint") return false;
  if (step !== "acceptance" && (target.action === "configure") !== (stepNamed(step).level === "settings")) return false;
  if (stepNamed(step).permitted?.(target, situation.plan) === false) return false;
  const groups = when.map((names) => names.map((name) => conditions[name](target, situation)));
  groups.push([experimentAllows(step, target, situation)]);
  if (groups.every((answers) => answers.includes(true))) return true;
  return groups.every((answers) => answers.some(Boolean)) && "maybe";
}
