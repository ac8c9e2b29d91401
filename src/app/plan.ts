import type { Survey } from "../diagnosis/survey.ts";
import { planLines } from "../repair/planning/describe-plan.ts";
import type { PlanRequest, Proposal } from "../repair/planning/make-plan.ts";
import { makePlan } from "../repair/planning/make-plan.ts";
import { chooseMembers } from "../repair/planning/members.ts";
import type { PlanContext } from "../repair/planning/readings.ts";
import { takeReadings } from "../repair/planning/readings.ts";
import type { RunResult } from "./result.ts";
import { emptyResult, plannedMembers } from "./result.ts";

/** Reads files only. */
export function planRepair(survey: Survey, request: PlanRequest, context: PlanContext): Promise<Proposal> {
  return makePlan(takeReadings(survey, chooseMembers(survey, request.kind, request.action), context), request);
}

/** The result of a dry run, or of a plan with nobody in it. */
export function previewRepair({ plan, leftOut: [first] }: Proposal): RunResult {
  if (plan.targets.length === 0) return first ? emptyResult("refused", first.problem) : emptyResult("nothing_to_do");
  return { ...emptyResult("planned"), steps: planLines(plan), members: plannedMembers(plan) };
}
