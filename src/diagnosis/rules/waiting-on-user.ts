import { nextStepText, verdictText } from "../../text/catalog.ts";
import type { Judgement } from "../judgement.ts";
import type { Member } from "../member.ts";

export function waitingOnUser({ exchange, turn }: Member): Judgement | null {
  // A question in a turn that has since been stopped waits for no one.
  if (!exchange?.openQuestion || turn?.endReason?.startsWith("interrupted")) return null;
  const { tool, evidence } = exchange.openQuestion;
  return {
    verdict: "waiting_on_user",
    summary: verdictText.waiting({ tool }),
    nextStep: nextStepText.answerIt(),
    evidence,
  };
}
