import { nextText, verdictText } from "../../text/catalog.ts";
import type { Judgement } from "../judgement.ts";
import { type Member, stalled } from "../member.ts";

export function working(member: Member): Judgement | null {
  const { turn, state, seat, fault, replied } = member;
  const found = { verdict: "working", summary: verdictText.working(), nextStep: nextText.wait() } as const;
  if ((fault || state?.cutOff) && !replied) return null;
  if (turn && !turn.closed && !replied && !stalled(member)) return { ...found, evidence: turn.evidence };
  if (turn?.closed && !replied) return null;
  if (state?.lease && !replied) return { ...found, evidence: state.lease.evidence };
  const record = seat?.lastTurn;
  return record?.status === "running" && !stalled(member, record.at) ? { ...found, evidence: record.evidence } : null;
}
