import { nextText, verdictText } from "../../text/catalog.ts";
import { summarizerDown } from "../compression-obstacles.ts";
import { fillOf } from "../context.ts";
import type { Judgement } from "../judgement.ts";
import type { Member } from "../member.ts";

export function contextHigh(member: Member): Judgement | null {
  const { context, thresholds, fault, replied } = member;
  // A turn that failed for a reason we do not know must not be passed off as a matter of size.
  if (fillOf(context) < thresholds.compress_at || (fault && !replied)) return null;
  const summary = verdictText.contextHigh({ percent: Math.round(fillOf(context) * 100) });
  const nextStep = summarizerDown(member) ? nextText.fixSummarizer() : nextText.compressSoon();
  return { verdict: "context_high", summary, evidence: context.evidence, nextStep, repair: "compress" };
}
