import { stepText } from "../../text/catalog.ts";
import { engineOf } from "../engines/engines.ts";
import type { MemberStep } from "./step.ts";

export const compress: MemberStep<"compress"> = {
  name: "compress",
  level: 2,
  needs: "backup",
  changes: true,
  permitted: ({ session }) => session !== null,
  scope: "member",
  modelCalls: 1,
  describe: (target) => stepText.compressPlan(target),
  run: (context, target) => engineOf(target).compress(context, target),
};
