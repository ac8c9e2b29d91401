import { gatewayRepairText, stepText } from "../../text/catalog.ts";
import { skipped } from "../context.ts";
import { engineOf } from "../engines/engines.ts";
import type { MemberStep } from "./step.ts";

export const unblock: MemberStep = {
  scope: "member",
  describe: (target) => (target.engine === "hosted" ? gatewayRepairText.stopPlan : stepText.unblockPlan)(target),
  run: async (context, target) =>
    (await engineOf(target).unblock?.(context, target)) ?? skipped(stepText.nothingBlocks(target)),
};
