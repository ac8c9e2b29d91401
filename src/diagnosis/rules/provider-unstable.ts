import { ofKind } from "../../hermes/logs/events.ts";
import { causeText, nextStepText, verdictText } from "../../text/catalog.ts";
import { timeText } from "../../text/units.ts";
import { citing, type Judgement, routeName } from "../judgement.ts";
import { type Member, repliedEmpty } from "../member.ts";
import { statusIn } from "../provider-fault.ts";
import { isLocal } from "../same-route.ts";
import { isOld } from "./rate-limited.ts";
import { cutOffReply } from "./truncated.ts";

export function providerUnstable(member: Member): Judgement | null {
  const { fault, turn, exchange, config, replied } = member;
  if (replied) return null;
  const verdict = "provider_unstable";
  const route = routeName(config?.primary);
  const nextStep = isLocal(config?.primary) ? nextStepText.checkLocalServer() : nextStepText.tryLater();
  // An error with no status came in the middle of a reply: the request itself was accepted.
  const midReply =
    fault &&
    !fault.verdict &&
    statusIn(fault.text) === null &&
    !cutOffReply(member) &&
    ofKind(turn?.events ?? [], "failure").length > 0;
  if (fault && (fault.verdict === verdict || midReply)) {
    const found = { verdict, ...citing(fault), at: fault.at } as const;
    if (!isOld(member, fault.at)) return { ...found, summary: verdictText.unstable({ route }), nextStep };
    return {
      ...found,
      summary: causeText.wasUnstable({ route, time: timeText(fault.at) }),
      nextStep: causeText.askAgain(),
    };
  }
  const evidence = turn?.evidence ?? exchange?.evidence ?? "";
  if (repliedEmpty(member)) return { verdict, summary: verdictText.emptyReplies({ route }), nextStep, evidence };
  const brokeOff = /^(?:partial_stream_recovery|all_retries_exhausted|fallback_prior_turn_content)/.test(
    turn?.endReason ?? "",
  );
  return brokeOff && !fault ? { verdict, summary: verdictText.unstable({ route }), nextStep, evidence } : null;
}
