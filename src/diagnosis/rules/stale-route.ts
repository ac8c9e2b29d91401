import { directChatTitle } from "../../hermes/rooms/titles.ts";
import { parseObject } from "../../system/json.ts";
import { nextText, verdictText } from "../../text/catalog.ts";
import { type Judgement, routeName } from "../judgement.ts";
import { configChangedSinceTurn, type Member } from "../member.ts";
import { sameRoute } from "../same-route.ts";

/** The session's row names another route than the config, and Hermes may build from the row. */
export function overridesConfig({ state, sessionRoute, config }: Member): boolean {
  const settings = parseObject(state?.row.model_config);
  if (!config?.primary || !sessionRoute || settings.room_plumbing || settings.follow_profile_config) return false;
  return !sameRoute({ ...sessionRoute, model: sessionRoute.model ?? config.primary.model }, config.primary);
}

/** The latest turn set out on the row's route rather than the config's. */
export function followsSession(member: Member): boolean {
  const { turn, sessionRoute, config } = member;
  if (!turn?.firstRoute || !overridesConfig(member) || sameRoute(turn.firstRoute, config?.primary)) return false;
  return sameRoute(turn.firstRoute, { ...sessionRoute, model: sessionRoute?.model ?? turn.firstRoute.model });
}

export function staleRoute(member: Member): Judgement | null {
  const { turn, turns, state, config, room, replied, sessionRoute } = member;
  if (!turn || !state || !followsSession(member)) return null;
  const broken = ["auth_failed", "quota_exhausted", "model_unavailable"].includes(turn.fault?.verdict ?? "");
  if (configChangedSinceTurn(member)) {
    // The turn was on the route of its day. That the row will keep it there matters only if that route is broken.
    if (!broken || state.row.title === directChatTitle) return null;
  } else if (!broken) {
    // A cooldown starts turns on the fallback too, and in a direct chat the user may have picked the model.
    const coolingDown = turn.onFallback && (replied || turns.some((earlier) => earlier.fault));
    if (coolingDown || !room) return null;
  }
  return {
    verdict: "stale_route",
    summary: verdictText.staleRoute({ session: routeName(sessionRoute), config: routeName(config?.primary) }),
    nextStep: room ? nextText.resetRoute() : nextText.pickModel(),
    evidence: state.evidence,
    excerpt: turn.fault?.text,
    repair: "rotate",
  };
}
