import { rerouteText } from "../../text/catalog.ts";
import { engineOf } from "../engines/engines.ts";
import type { MemberStep } from "./step.ts";

export const reroute: MemberStep<"reroute"> = {
  name: "reroute",
  level: 2,
  needs: "backup",
  changes: true,
  permitted: ({ action }) => action === "reroute",
  scope: "member",
  describe: (target) => rerouteText.plan(target),
  run: (context, target) => engineOf(target).reroute(context, target),
};
