import { nextStepText, verdictText } from "../../text/catalog.ts";
import { slackMs } from "../coverage.ts";
import { type Judgement, routeName } from "../judgement.ts";
import { askedByRoom, configChangedSinceTurn, type Member, stalled } from "../member.ts";
import { sameRoute } from "../same-route.ts";
import { followsSession } from "./stale-route.ts";

/** The room's log cannot prove a gap, yet there is cause to doubt that the answer arrived. */
function mayBeUndelivered(member: Member): boolean {
  const { room, exchange, facts } = member;
  if (!room || !exchange || exchange.origin === "marker") return false;
  if (exchange.ending === "pass") return !room.log || Boolean(facts?.unseenAnswer);
  // Our copy of the log was written for the question, and long afterwards still not for the answer.
  const stopsAtQuestion = Math.abs((room.logCurrentAt ?? 0) - exchange.at) < slackMs;
  return askedByRoom(member) && Boolean(facts?.unseenAnswer) && stopsAtQuestion && stalled(member);
}

/** Green needs all three: a stored reply, a logged main call, and that call on the route that was meant. */
export function answered(member: Member): Judgement | null {
  const { turn, replied, exchange, config, room } = member;
  if (!replied || !turn?.lastCall || turn.onFallback || exchange?.lacksCode) return null;
  const pickedByHand = !room && followsSession(member) && !configChangedSinceTurn(member);
  if (config?.primary && !sameRoute(turn.lastCall.route, config.primary) && !pickedByHand) return null;
  const route = routeName(turn.lastCall.route);
  const { evidence } = turn.lastCall;
  if (exchange?.ending === "pass" && !exchange.answer) {
    return { verdict: "passed", summary: verdictText.passed(), nextStep: nextStepText.askDirectly(), evidence };
  }
  if (mayBeUndelivered(member)) return null;
  return { verdict: "healthy", summary: verdictText.healthy({ route }), nextStep: nextStepText.nothing(), evidence };
}
