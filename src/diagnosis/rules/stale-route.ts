import { directChatTitle } from "../../hermes/rooms/titles.ts";
import { parseObject } from "../../system/json.ts";
import { nextStepText, verdictText } from "../../text/catalog.ts";
import { type Judgement, routeName } from "../judgement.ts";
import { configChangedSinceTurn, type Member } from "../member.ts";
import { isRouteFault } from "../route-faults.ts";
import { sameModel, sameRoute, shareProvider } from "../same-route.ts";

function rowDiffers({ sessionRoute, config }: Member): boolean {
  if (!config?.primary || !sessionRoute) return false;
  return !sameRoute({ ...sessionRoute, model: sessionRoute.model ?? config.primary.model }, config.primary);
}

/** The session's row names another route than the config, and has no flag that tells Hermes to ignore that. */
export function overridesConfig(member: Member): boolean {
  const settings = parseObject(member.state?.row.model_config);
  return !settings.room_plumbing && !settings.follow_profile_config && rowDiffers(member);
}

/** The latest turn set out on the row's route rather than the config's. */
export function followsSession(member: Member): boolean {
  const { turn, sessionRoute, config } = member;
  if (!turn?.firstRoute || !rowDiffers(member) || sameRoute(turn.firstRoute, config?.primary)) return false;
  // Hermes 0.20 keeps to the row whatever its flags say. A turn shows that, unless an older config or a fallback explains its route.
  const explained =
    configChangedSinceTurn(member) || config?.fallbacks.some((route) => sameRoute(route, turn.firstRoute));
  if (explained && !overridesConfig(member)) return false;
  return sameRoute(turn.firstRoute, { ...sessionRoute, model: sessionRoute?.model ?? turn.firstRoute.model });
}

/** The row keeps a model and no address, so the old model will be asked of the config's new endpoint. */
function leftOnOldModel(member: Member): boolean {
  const { sessionRoute: own, config, state, room } = member;
  const primary = config?.primary;
  if (!room || !own?.baseUrl || !primary?.baseUrl || !overridesConfig(member)) return false;
  const keepsAddress = parseObject(state?.row.model_config).base_url;
  return !keepsAddress && !sameModel(own, primary) && !shareProvider(own, primary);
}

export function staleRoute(member: Member): Judgement | null {
  const { turn, turns, state, config, room, replied, sessionRoute } = member;
  if (!turn || !state || !followsSession(member)) return null;
  // A gateway writes the fallback into the row. If the primary failed first, going back to it cures nothing.
  if (turn.onFallback && member.fault && member.fault !== turn.fallbackFault) return null;
  const broken = isRouteFault(turn.fault?.verdict);
  if (configChangedSinceTurn(member)) {
    if (member.chat?.messaging?.pointer?.pickedModel === null) return null;
    // The turn ran before config.yaml changed. That the session will stay on the old route matters only if that is broken.
    if (!(broken || leftOnOldModel(member)) || state.row.title === directChatTitle) return null;
  } else if (!broken) {
    // A cooldown starts turns on the fallback too, and in a direct chat the user may have picked the model.
    const coolingDown = turn.onFallback && (replied || turns.some((earlier) => earlier.fault));
    if (coolingDown || !room) return null;
  }
  return {
    verdict: "stale_route",
    summary: verdictText.staleRoute({ session: routeName(sessionRoute), config: routeName(config?.primary) }),
    nextStep: member.chat?.messaging ? nextStepText.pickModel() : nextStepText.resetRoute(),
    evidence: state.evidence,
    excerpt: turn.fault?.text,
    repair: "reroute",
  };
}
