import { acceptanceText, stepText } from "../../text/catalog.ts";
import { handoverChecks } from "../checks/handover-check.ts";
import { markerCheck } from "../checks/marker-check.ts";
import { roomChecks } from "../checks/room-checks.ts";
import { settingsChecks } from "../checks/settings-checks.ts";
import { storageChecks } from "../checks/storage-check.ts";
import { storeChecks } from "../checks/store-checks.ts";
import { type Check, done, failed, type StepResult } from "../context.ts";
import { endedByExperiment, faultHasPassed } from "../experiment-result.ts";
import type { Target } from "../plan.ts";
import type { Run } from "../run/run.ts";
import type { RunStep } from "./step.ts";
import type { StepName } from "./steps.ts";

export function wasRepaired(run: Run, target: Target): boolean {
  const did = (step: StepName): boolean => run.stepStatus(step, target) === "done";
  if (target.action === "checkpoint") return did("checkpoint");
  if (faultHasPassed(run, target)) return true;
  // A blocker can clear by itself between the plan and the step.
  if (target.action === "unblock" && run.stepStatus("unblock", target) === "skipped") return true;
  return did(target.action) || (target.action === "compress" && did("rotate"));
}

export const acceptance: RunStep<"acceptance"> = {
  name: "acceptance",
  level: 2,
  required: true,
  verifies: () => true,
  scope: "run",
  describe: () => stepText.acceptancePlan(),

  async run(context, targets): Promise<StepResult> {
    const ended = targets.flatMap((target) => endedByExperiment(context.run, target) ?? []);
    const repaired = targets.filter((target) => !ended.some((check) => check.target === target));
    const checks: Check[] = [...ended, ...(await roomChecks(context.home, repaired))];
    for (const target of repaired) {
      if (target.settings) {
        checks.push(...settingsChecks(context, target));
        continue;
      }
      checks.push(
        ...storeChecks(context, target),
        ...handoverChecks(context, target),
        ...(await storageChecks(context, target)),
      );
      const notRepaired: Check = { check: "repair", target, state: "failed", text: acceptanceText.notRepaired(target) };
      checks.push(wasRepaired(context.run, target) ? await markerCheck(context, target) : notRepaired);
    }
    const counts = { passed: checks.filter(({ state }) => state === "passed").length, count: checks.length };
    return { ...(checks.some(({ state }) => state === "failed") ? failed : done)(stepText.accepted(counts)), checks };
  },
};
