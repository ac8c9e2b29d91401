import { nextStepText, verdictText } from "../../text/catalog.ts";
import type { Judgement } from "../judgement.ts";
import type { Member } from "../member.ts";

export function staleMapping({ conversation }: Member): Judgement | null {
  if (!conversation?.staleMapping) return null;
  return {
    verdict: "stale_mapping",
    summary: verdictText.staleMapping(),
    nextStep: nextStepText.rescue(),
    evidence: conversation.staleMapping.evidence,
    repair: "rescue",
  };
}
