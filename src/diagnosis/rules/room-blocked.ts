import { nextStepText, verdictText } from "../../text/catalog.ts";
import type { Judgement } from "../judgement.ts";
import type { Member } from "../member.ts";

export function roomBlocked({ seat }: Member): Judgement | null {
  if (!seat?.blocker || seat.blocker.kind === "no_worker") return null;
  const stranded = seat.blocker.kind === "stranded";
  return {
    verdict: "room_blocked",
    summary: verdictText.roomBlocked(),
    nextStep: stranded ? nextStepText.rescue() : nextStepText.unblock(),
    evidence: seat.blocker.finding.evidence,
    repair: stranded ? "rescue" : "unblock",
  };
}
