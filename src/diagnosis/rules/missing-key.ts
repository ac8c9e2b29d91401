import { keyNames } from "../../hermes/config/providers.ts";
import { causeText } from "../../text/catalog.ts";
import { type Judgement, routeName, whose } from "../judgement.ts";
import type { Member } from "../member.ts";
import { sameRoute, shareProvider } from "../same-route.ts";
import { unansweredMessage } from "./not-dispatched.ts";

/**
 * Without a key Hermes logs nothing, and may not even store the prompt. A shell can supply one that no file
 * shows, so a prompt must have gone without a turn, or the provider must never have served this conversation.
 */
export function missingKey(member: Member): Judgement | null {
  const { config, files, history, turn, exchange, state, fault } = member;
  const primary = config?.primary;
  const [variable] = keyNames(primary?.provider ?? null);
  if (!files || !primary || !variable || primary.credential || state?.lease || fault?.verdict) return null;
  const ignored =
    exchange && exchange.steps === 0 && (!turn || (turn.outcome === "answered" && turn.lastAt < exchange.at));
  const routes = [{ provider: state?.row.billing_provider }, ...history.map(({ firstRoute }) => firstRoute)];
  const served = routes.some((route) => route && (shareProvider(route, primary) || sameRoute(route, primary)));
  if (!ignored && (served || !(state || unansweredMessage(member)))) return null;
  const file = files.configName.replace(/config\.yaml$/, ".env");
  return {
    verdict: "auth_failed",
    summary: causeText.noKey({ route: routeName(primary), variable }),
    nextStep: causeText.addKey({ ...whose(member), file, variable }),
    evidence: file,
  };
}
