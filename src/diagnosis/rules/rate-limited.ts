import { nextText, verdictText } from "../../text/catalog.ts";
import { timeText } from "../../text/units.ts";
import { citing, type Judgement, routeName } from "../judgement.ts";
import type { Member } from "../member.ts";
import { resetTime } from "../reset-time.ts";

export function rateLimited(member: Member): Judgement | null {
  const { fault, replied, config, now } = member;
  if (fault?.verdict !== "rate_limited" || replied) return null;
  const resetAt = resetTime(member);
  return {
    verdict: "rate_limited",
    summary: verdictText.rateLimited({ route: routeName(config?.primary) }),
    nextStep: resetAt && resetAt > now ? nextText.waitUntil({ time: timeText(resetAt) }) : nextText.waitForLimit(),
    ...citing(fault),
  };
}
