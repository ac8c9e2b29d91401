import { stepText } from "../../text/catalog.ts";
import { skipped } from "../context.ts";
import { engineOf } from "../engines/engines.ts";
import type { MemberStep } from "./step.ts";

export const unblock: MemberStep<"unblock"> = {
  name: "unblock",
  level: 2,
  needs: "backup",
  changes: true,
  scope: "member",
  describe: (target) => engineOf(target).unblock?.describe(target) ?? stepText.unblockPlan(target),
  run: async (context, target) =>
    (await engineOf(target).unblock?.run(context, target)) ?? skipped(stepText.nothingBlocks(target)),
};
