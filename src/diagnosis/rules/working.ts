import { nextStepText, verdictText } from "../../text/catalog.ts";
import type { Judgement } from "../judgement.ts";
import { type Member, stalled } from "../member.ts";
import { isOpen, lastError } from "../turn-time.ts";

export function working(member: Member): Judgement | null {
  const { turn, state, seat, fault, replied } = member;
  const found = { verdict: "working", summary: verdictText.working(), nextStep: nextStepText.wait() } as const;
  if ((fault || state?.cutOff || lastError(turn)) && !replied) return null;
  if (turn && isOpen(member) && !stalled(member)) return { ...found, evidence: turn.evidence };
  // The turn before may be the last one logged while Hermes prepares the next.
  if (turn?.closed && !replied && (state?.lease?.since ?? 0) <= turn.lastAt) return null;
  if (state?.lease && !replied) return { ...found, evidence: state.lease.evidence };
  const record = seat?.lastTurn;
  return record?.status === "running" && !stalled(member, record.at) ? { ...found, evidence: record.evidence } : null;
}
