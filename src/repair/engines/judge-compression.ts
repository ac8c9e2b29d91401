import { stepText } from "../../text/catalog.ts";
import { done, failed, type StepResult } from "../context.ts";
import type { Plan, Target } from "../plan.ts";
import { compressionLimit } from "../plan.ts";

// The system prompt and tool schemas of a default Hermes, which an estimate from the store leaves out.
export const usualOverhead = 13_000;

/** The whole request, given an estimate of the messages now and the one made when the plan measured the request. */
function requestTokens(target: Target, estimate: number, estimateAtPlan: number): number {
  const measured = target.context.tokens ?? 0;
  const scale = Math.max(1, (measured - usualOverhead) / Math.max(1, estimateAtPlan));
  // A request far above the estimate is mostly something that compression does not touch.
  return Math.round(estimate * Math.min(scale, 2)) + usualOverhead;
}

/** Hermes calls a no-op and growth "compressed" too, so only the sizes in the store decide. */
export function judgeCompression(plan: Plan, target: Target, before: number, after: number): StepResult {
  const sizes = { profile: target.profile, before, after };
  if (after > before * (1 - plan.thresholds.min_reduction)) return failed(stepText.compressTooLittle(sizes));
  if (requestTokens(target, after, before) >= compressionLimit(target))
    return failed(stepText.compressStillLarge(sizes));
  return done(stepText.compressed(sizes));
}
