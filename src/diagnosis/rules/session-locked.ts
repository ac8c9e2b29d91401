import { ofKind } from "../../hermes/logs/events.ts";
import { nextStepText, verdictText } from "../../text/catalog.ts";
import { citing, type Judgement } from "../judgement.ts";
import { type Member, stalled } from "../member.ts";

export function sessionLocked(member: Member): Judgement | null {
  const { state, fault, turn, replied, activeAt } = member;
  const found = { verdict: "session_locked", summary: verdictText.locked(), nextStep: nextStepText.restart() } as const;
  if (fault?.verdict === "session_locked") return { ...found, ...citing(fault) };
  // Hermes renews a lease even while the turn that holds it is stuck.
  if (state?.lease && !member.exchange?.pendingTool && stalled(member, Math.max(activeAt, state.lease.since)))
    return { ...found, evidence: state.lease.evidence };
  const refused = turn?.closed && !replied && state?.lease ? ofKind(turn.events, "lockHeld").at(-1) : undefined;
  return refused ? { ...found, ...citing(refused) } : null;
}
