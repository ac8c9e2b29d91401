import { nextStepText, verdictText } from "../../text/catalog.ts";
import { timeText } from "../../text/units.ts";
import { type Judgement, routeName } from "../judgement.ts";
import type { Member } from "../member.ts";
import { resetTime } from "../reset-time.ts";
import { cooldownAdvice } from "./rate-limited.ts";

export function onFallback(member: Member): Judgement | null {
  const { turn, replied, config, fault, now } = member;
  if (!replied || !turn?.onFallback || !turn.lastCall) return null;
  const resetAt = resetTime(member);
  return {
    verdict: "on_fallback",
    summary: verdictText.onFallback({ fallback: routeName(turn.lastCall.route), primary: routeName(config?.primary) }),
    nextStep:
      cooldownAdvice(member) ??
      (resetAt && resetAt > now
        ? nextStepText.primaryBackAt({ time: timeText(resetAt) })
        : nextStepText.primaryReturns()),
    evidence: turn.lastCall.evidence,
    excerpt: fault?.text || undefined,
  };
}
