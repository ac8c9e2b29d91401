import { probeText } from "../text/catalog.ts";
import type { Check } from "./context.ts";
import type { Target } from "./plan.ts";
import type { Run } from "./run/run.ts";

/** The member's own session answered when it was asked again, so it needs a marker and no rotation. */
export const faultHasPassed = (run: Run, target: Target): boolean => run.stepStatus("retry", target) === "done";

/** Why the member's repair ends with its experiment, as a line of the acceptance list. Null where it goes on. */
export function endedByExperiment(run: Run, target: Target): Check | null {
  if (!target.experiment) return null;
  const check = (state: Check["state"], text: Check["text"]): Check => ({ check: "experiment", target, state, text });
  const status = run.stepStatus("experiment", target);
  if (status === "failed") return check("blocked", probeText.setupAtFault(target));
  const retryBroke = run
    .entries("step")
    .some(({ step, targets, fault }) => step === "retry" && fault && targets.includes(target.key));
  // Without a result, only what the files prove by themselves is acted on.
  const unproved = status !== "done" && (target.action === "experiment" || target.verdict !== "history_rejected");
  if (unproved || retryBroke) return check("pending", probeText.unsettled(target));
  return target.action === "experiment" ? check("pending", probeText.setupWorks(target)) : null;
}
