import { stepText } from "../../text/catalog.ts";
import { storeChecks } from "../checks/store-checks.ts";
import { done, failed, type StepResult } from "../context.ts";
import type { MemberStep } from "./step.ts";

export const readback: MemberStep<"readback"> = {
  name: "readback",
  level: 2,
  needs: "backup",
  follows: ["changes"],
  scope: "member",
  describe: (target) => stepText.readbackPlan(target),

  async run(context, target): Promise<StepResult> {
    // A reset cannot be taken back, so a missing label must not keep the handover from it. Acceptance still reports it.
    const checks = storeChecks(context, target).filter(
      ({ check }) => !["pin", "hidden"].includes(check) || target.rotation !== "reset",
    );
    const fault = checks.find(({ state }) => state === "failed");
    return fault ? failed(fault.text) : done(stepText.readBack(target));
  },
};
