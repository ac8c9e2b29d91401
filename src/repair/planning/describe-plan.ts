import { planText } from "../../text/catalog.ts";
import type { Message } from "../../text/message.ts";
import { sizeText } from "../../text/units.ts";
import { engineOf } from "../engines/engines.ts";
import { type Plan, type Target, targetsOf } from "../plan.ts";
import { stepApplies } from "../steps/conditions.ts";
import type { StepName } from "../steps/steps.ts";
import { describeStep, stepNamed } from "../steps/steps.ts";

/** A step of a plan, or of a finished run. This is an element of `steps` in `repair --json`. */
export interface StepLine {
  step: StepName | "rollback";
  /** Null for a step that serves every member. */
  profile: string | null;
  status: "planned" | "if_needed" | "done" | "skipped" | "failed";
  text: Message;
}

export function stepProfile(step: StepName, targets: Target[]): string | null {
  return stepNamed(step).scope === "member" ? (targets[0]?.profile ?? null) : null;
}

export function planLines(plan: Plan): StepLine[] {
  return plan.steps.map((planned) => {
    const targets = targetsOf(plan, planned.targets);
    const certain = targets.some((target) => stepApplies(planned, target, { plan, run: null }) === true);
    const text = describeStep(planned.step, targets, plan);
    return {
      step: planned.step,
      profile: stepProfile(planned.step, targets),
      status: certain ? "planned" : "if_needed",
      text: certain ? text : planText.ifNeeded({ step: text }),
    };
  });
}

export function planCost(plan: Plan): { diskBytes: number; modelCalls: number; text: Message } {
  const callsOf = ({ step, targets }: Plan["steps"][number]): number => {
    const { modelCalls = 0 } = stepNamed(step);
    return typeof modelCalls === "number" ? modelCalls : modelCalls(targetsOf(plan, targets)[0] as Target);
  };
  const modelCalls = plan.steps.reduce((sum, planned) => sum + callsOf(planned), 0);
  return {
    diskBytes: plan.diskBytes,
    modelCalls,
    text: planText.cost({ disk: sizeText(plan.diskBytes), count: modelCalls }),
  };
}

/** The notes that the plan may post in a room, for the user to read first. */
export function postedNotes(plan: Plan): { profile: string; note: string }[] {
  return plan.targets.flatMap((target) => {
    const isPosted =
      plan.marker === "watch" ||
      (plan.marker === "send" && target.action !== "checkpoint" && engineOf(target).roomMarker);
    return target.roomHandover && isPosted ? [{ profile: target.profile, note: target.roomHandover }] : [];
  });
}
