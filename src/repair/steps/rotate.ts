import { gatewayRepairText, stepText } from "../../text/catalog.ts";
import { engineOf } from "../engines/engines.ts";
import type { MemberStep } from "./step.ts";

export const rotate: MemberStep<"rotate"> = {
  name: "rotate",
  level: 2,
  needs: "backup",
  changes: true,
  permitted: ({ rotation }) => rotation !== null,
  scope: "member",
  describe: (target) => (target.rotation === "model" ? gatewayRepairText.modelPlan : stepText.rotatePlan)(target),
  run: (context, target) => engineOf(target).rotate(context, target),
};
