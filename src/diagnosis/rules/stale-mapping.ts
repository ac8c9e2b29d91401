import { nextText } from "../../text/catalog/next-steps.ts";
import { verdictText } from "../../text/catalog/verdicts.ts";
import type { Judgement } from "../judgement.ts";
import type { Member } from "../member.ts";

export function staleMapping({ conversation }: Member): Judgement | null {
  if (!conversation?.staleMapping) return null;
  return {
    verdict: "stale_mapping",
    summary: verdictText.staleMapping(),
    nextStep: nextText.rescue(),
    evidence: conversation.staleMapping.evidence,
    repair: "rescue",
  };
}
