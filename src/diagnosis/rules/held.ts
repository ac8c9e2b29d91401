import { nextStepText, verdictText } from "../../text/catalog.ts";
import type { Judgement } from "../judgement.ts";
import type { Member } from "../member.ts";

export function held({ seat }: Member): Judgement | null {
  if (!seat?.hold) return null;
  const nextStep = nextStepText.mention({ handle: seat.handle });
  return { verdict: "held", summary: verdictText.held(), nextStep, evidence: seat.hold.evidence };
}
