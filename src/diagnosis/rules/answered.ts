import { nextText } from "../../text/catalog/next-steps.ts";
import { verdictText } from "../../text/catalog/verdicts.ts";
import { type Judgement, routeName } from "../judgement.ts";
import { configChangedSinceTurn, type Member } from "../member.ts";
import { sameRoute } from "../same-route.ts";
import { followsSession } from "./stale-route.ts";

/** Green needs all three: a stored reply, a logged main call, and that call on the route that was meant. */
export function answered(member: Member): Judgement | null {
  const { turn, replied, exchange, config, room } = member;
  if (!replied || !turn?.lastCall || turn.onFallback) return null;
  const pickedByHand = !room && followsSession(member) && !configChangedSinceTurn(member);
  if (config?.primary && !sameRoute(turn.lastCall.route, config.primary) && !pickedByHand) return null;
  const route = routeName(turn.lastCall.route);
  const { evidence } = turn.lastCall;
  if (exchange?.ending === "pass" && !exchange.answer) {
    return { verdict: "passed", summary: verdictText.passed(), nextStep: nextText.askDirectly(), evidence };
  }
  // An answer with a pass after it may never have reached the room; only the room's log can tell.
  if (exchange?.ending === "pass" && room && (!room.log || member.facts?.unseenAnswer)) return null;
  return { verdict: "healthy", summary: verdictText.healthy({ route }), nextStep: nextText.nothing(), evidence };
}
