import { nextStepText, verdictText } from "../../text/catalog.ts";
import { compressionObstacles } from "../compression-obstacles.ts";
import { fillOf } from "../context.ts";
import { citing, type Judgement } from "../judgement.ts";
import { type Member, repliedEmpty } from "../member.ts";
import { statusIn } from "../provider-fault.ts";
import { failsAlike, shapeOf } from "../repeated-fault.ts";
import { overflowFromSettings } from "./config-error.ts";
import { cutOffByWindow } from "./truncated.ts";

const nearlyFull = 0.9;

function symptom(member: Member): Pick<Judgement, "summary" | "evidence" | "excerpt"> | null {
  const { fault, context, thresholds, turn, exchange, replied } = member;
  const tokens = context.tokens ?? 0;
  if (fault?.verdict === "context_overflow") {
    return overflowFromSettings(member) ? null : { summary: verdictText.overflowRefused(), ...citing(fault) };
  }
  const large = fillOf(context) >= thresholds.compress_at || tokens >= thresholds.large_session_tokens;
  if ((large && repliedEmpty(member) && !fault?.verdict) || cutOffByWindow(member)) {
    return { summary: verdictText.overflowEmpty({ tokens }), evidence: turn?.evidence ?? exchange?.evidence ?? "" };
  }
  // A model that has just answered at this size has room for it, whatever its window is said to be.
  const answeredAtThisSize = replied && context.source !== "estimate";
  if (answeredAtThisSize) return null;
  if (context.window && fillOf(context) >= 1) {
    return { summary: verdictText.overflowSize({ tokens, window: context.window }), evidence: context.evidence };
  }
  // Hermes' guess leaves out the tools, and a proxy may answer an overflow with any error.
  const unnamed = !fault?.verdict || fault.verdict === "provider_unstable";
  if (fault && unnamed && statusIn(fault.text) && fillOf(context) >= nearlyFull && failsAlike(member, shapeOf)) {
    return { summary: verdictText.overflowAtLimit({ tokens }), ...citing(fault) };
  }
  const stuckOverTrigger = turn && !turn.lastCall && !fault?.verdict && context.trigger && tokens >= context.trigger;
  if (!stuckOverTrigger || compressionObstacles(member).length === 0) return null;
  return { summary: verdictText.overflowStuck({ tokens }), evidence: context.evidence };
}

export function contextOverflow(member: Member): Judgement | null {
  const found = symptom(member);
  if (!found) return null;
  const verdict = "context_overflow";
  if (compressionObstacles(member).length === 0)
    return { verdict, ...found, nextStep: nextStepText.compress(), repair: "compress" };
  return {
    verdict,
    ...found,
    nextStep: member.room ? nextStepText.rotate() : nextStepText.newChat(),
    repair: "rotate",
  };
}
