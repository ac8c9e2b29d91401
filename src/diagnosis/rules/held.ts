import { nextText } from "../../text/catalog/next-steps.ts";
import { verdictText } from "../../text/catalog/verdicts.ts";
import type { Judgement } from "../judgement.ts";
import type { Member } from "../member.ts";

export function held({ seat }: Member): Judgement | null {
  if (!seat?.hold) return null;
  const nextStep = nextText.mention({ handle: seat.handle });
  return { verdict: "held", summary: verdictText.held(), nextStep, evidence: seat.hold.evidence };
}
