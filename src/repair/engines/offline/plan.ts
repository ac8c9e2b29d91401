import { runProblemText } from "../../../text/catalog.ts";
import { refusal } from "../../context.ts";
import type { Target } from "../../plan.ts";
import type { ReadMember } from "../../planning/members.ts";
import type { EnginePlan, Setup } from "../engine.ts";

/** For the engines that change a session while Hermes is stopped, through our own child or in SQL. */
export function planOffline({ report, facts }: ReadMember, setup: Setup, rotation: Target["rotation"]): EnginePlan {
  if (facts?.ownedByGateway) throw refusal("gateway_session", runProblemText.gatewaySession(report));
  return { hasHermes: setup.canStartChild, rotation };
}
