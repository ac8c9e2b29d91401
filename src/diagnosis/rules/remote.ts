import { nextStepText, verdictText } from "../../text/catalog.ts";
import type { Judgement } from "../judgement.ts";
import type { Member } from "../member.ts";

export function remote({ seat, room }: Member): Judgement | null {
  if (!seat?.remote) return null;
  return {
    verdict: "remote",
    summary: verdictText.remote(),
    nextStep: nextStepText.remote(),
    evidence: `room ${room?.id}, members`,
  };
}
