import type { ConditionName, Plan, PlannedStep, StepName, Target } from "../repair/plan.ts";
import type { Run } from "../repair/run/run.ts";

/** While planning there is no run, and what depends on an earlier step is `maybe`. */
export type Answer = boolean | "maybe";

interface Situation {
  plan: Pick<Plan, "marker">;
  run: Run | null;
}

const rotateChosen = ({ action, rotation }: Target): boolean => rotation !== null && action !== "compress";

function compressDidNotHelp(target: Target, { run }: Situation): Answer {
  if (target.action !== "compress" || target.rotation === null) return false;
  if (!run) return "maybe";
  const attempt = run
    .entries("step")
    .findLast(({ step, targets }) => step === "compress" && targets.includes(target.key));
  // A fault of Hermes, or of ours, says nothing about the session.
  return attempt?.status !== "done" && !attempt?.fault;
}

const conditions: Record<ConditionName, (target: Target, situation: Situation) => Answer> = {
  unblock_chosen: ({ action }) => action === "unblock",
  compress_chosen: ({ action }) => action === "compress",
  rotate_chosen: rotateChosen,
  compress_did_not_help: compressDidNotHelp,
  rescue_chosen: ({ action }) => action === "rescue",
  rotated_unlinked: (target, situation) => {
    if (target.engine !== "desktop" || target.rotation !== "unlinked") return false;
    if (situation.run) return situation.run.stepStatus("rotate", target) === "done";
    return rotateChosen(target) || compressDidNotHelp(target, situation);
  },
  marker_wanted: (_, { plan }) => plan.marker !== "none",
};

/** What no playbook can change: a direct chat is never renamed, and an export never writes. */
function isPermitted(step: StepName, target: Target, { plan }: Situation): boolean {
  if (target.action === "checkpoint") return step === "checkpoint";
  switch (step) {
    case "rotate":
      return target.rotation !== null;
    case "compress":
      return target.conversation !== null;
    case "marker":
      return plan.marker !== "none";
    case "backup_storage":
    case "rescue":
    case "reload_readback":
      return target.engine === "desktop" && target.room !== null;
    default:
      return true;
  }
}

export function stepApplies(
  { step, when }: Pick<PlannedStep, "step" | "when">,
  target: Target,
  situation: Situation,
): Answer {
  if (!isPermitted(step, target, situation)) return false;
  const groups = when.map((names) => names.map((name) => conditions[name](target, situation)));
  if (groups.every((answers) => answers.includes(true))) return true;
  return groups.every((answers) => answers.some(Boolean)) && "maybe";
}
