import { nextStepText, verdictText } from "../../text/catalog.ts";
import { summarizerDown } from "../compression-obstacles.ts";
import { fillOf } from "../context.ts";
import { type Judgement, setting, whose } from "../judgement.ts";
import type { Member } from "../member.ts";
import { longWait } from "../turn-time.ts";

export function contextHigh(member: Member): Judgement | null {
  const { context, thresholds, fault, replied } = member;
  // A turn that failed for a reason we do not know must not be passed off as a matter of size.
  if (fillOf(context) < thresholds.compress_at || (fault && !replied)) return null;
  // Compressing again would stall in the same way, and a turn that is still waiting cannot be compressed.
  const wait = longWait(member);
  if (wait?.on === "compression" || wait?.on === "tools" || wait?.unfinished) return null;
  const summary = verdictText.contextHigh({ percent: Math.round(fillOf(context) * 100) });
  const found = { verdict: "context_high", summary, evidence: context.evidence } as const;
  const down = summarizerDown(member);
  if (!down) return { ...found, nextStep: nextStepText.compressSoon(), repair: "compress" };
  const stalls = /timed out|stalled|no progress/.test(down.excerpt ?? "");
  const settings = [setting(member, "auxiliary.compression.model")];
  return {
    ...found,
    nextStep: nextStepText.fixSummarizer(whose(member)),
    settings,
    repair: stalls ? undefined : "compress",
  };
}
