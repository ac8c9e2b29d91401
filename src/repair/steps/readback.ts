import { stepText } from "../../text/catalog/steps.ts";
import { storeChecks } from "../checks/store-checks.ts";
import { done, failed } from "../context.ts";
import type { MemberStep } from "./step.ts";

export const readback: MemberStep = {
  scope: "member",
  describe: (target) => stepText.readbackPlan(target),

  async run(context, target) {
    const fault = storeChecks(context, target).find(({ state }) => state === "failed");
    return fault ? failed(fault.text) : done(stepText.readBack(target));
  },
};
