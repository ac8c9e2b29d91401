import { causeText, nextStepText, verdictText } from "../text/catalog.ts";
import { citing, type Judgement, routeName } from "./judgement.ts";
import type { Member } from "./member.ts";
import { keyNotFound } from "./rules/missing-key.ts";
import { sameRoute } from "./same-route.ts";

/** The verdict when no rule speaks. It says what is missing, and how to get it. */
export function unverified(member: Member): Judgement {
  const { fault, turn, replied, renewed, config, exchange, state, files, profile } = member;
  const evidence = turn?.evidence ?? exchange?.evidence ?? state?.evidence ?? files?.storeName ?? profile;
  const found = { verdict: "unverified", nextStep: nextStepText.sendAndCheck(), evidence } as const;
  if (fault && !replied) {
    const summary = fault.verdict === "history_rejected" ? verdictText.rejectedOnce() : verdictText.unknownError();
    return { ...found, summary, nextStep: causeText.askOnceMore({ profile }), ...citing(fault) };
  }
  if (renewed) return { ...found, summary: verdictText.renewed() };
  if (!turn)
    return { ...found, summary: verdictText.notCovered(), nextStep: keyNotFound(member)?.nextStep ?? found.nextStep };
  if (!replied) return { ...found, summary: turn.closed ? verdictText.noReply() : verdictText.neverEnded() };
  if (exchange?.lacksCode) return { ...found, summary: causeText.markerWithoutCode() };
  if (!turn.lastCall) return { ...found, summary: verdictText.noCall() };
  if (config?.primary && !sameRoute(turn.lastCall.route, config.primary)) {
    const routes = { runtime: routeName(turn.lastCall.route), config: routeName(config.primary) };
    return { ...found, summary: verdictText.otherRoute(routes) };
  }
  return { ...found, summary: verdictText.maybeUndelivered() };
}
