import { builtInProvider } from "../../hermes/config/providers.ts";
import { causeText, nextStepText, verdictText } from "../../text/catalog.ts";
import type { Message } from "../../text/message.ts";
import { timeText } from "../../text/units.ts";
import { citing, type Judgement, routeName, whose } from "../judgement.ts";
import type { Member } from "../member.ts";
import { resetTime } from "../reset-time.ts";

const hourMs = 3_600_000;

/** A passing fault of this age says little about the present. */
export const isOld = ({ now }: Member, at: number): boolean => now - at > hourMs;

/** Hermes keeps to a cooldown in auth.json even when the provider has lifted the limit. */
export function cooldownAdvice(member: Member): Message | null {
  const { signInBlock, primary } = member.config ?? {};
  if (!signInBlock?.until) return null;
  const provider = builtInProvider(primary?.provider) ?? primary?.provider ?? "";
  return causeText.resetCooldown({ ...whose(member), provider, time: timeText(signInBlock.until) });
}

export function rateLimited(member: Member): Judgement | null {
  const { fault, replied, config, now, turn } = member;
  // A cooldown that another conversation began will stop this one too.
  const answered = replied && (turn?.onFallback || config?.fallbacks.length || (fault?.at ?? 0) <= (turn?.lastAt ?? 0));
  if (fault?.verdict !== "rate_limited" || answered) return null;
  const resetAt = resetTime(member) ?? 0;
  const route = routeName(config?.primary);
  const found = { verdict: "rate_limited", ...citing(fault), at: fault.at } as const;
  if (resetAt <= now && isOld(member, fault.at)) {
    return {
      ...found,
      summary: causeText.wasLimited({ route, time: timeText(fault.at) }),
      nextStep: causeText.askAgain(),
    };
  }
  const wait = resetAt > now ? nextStepText.waitUntil({ time: timeText(resetAt) }) : nextStepText.waitForLimit();
  return { ...found, summary: verdictText.rateLimited({ route }), nextStep: cooldownAdvice(member) ?? wait };
}
