import { recentRows } from "../../hermes/store/session-state.ts";
import { nextStepText, verdictText } from "../../text/catalog.ts";
import { citing, type Judgement } from "../judgement.ts";
import type { Member } from "../member.ts";
import { gist, mentions } from "../provider-fault.ts";
import { failsAlike, shapeOf } from "../repeated-fault.ts";

/** A rejection that other sessions get too, or that comes on a session's second turn, would follow it to a new one. */
function wouldRecur({ state, fault, siblings }: Member): boolean {
  const text = fault?.text ?? "";
  const elsewhere = siblings().some(
    (other) => other.fault && shapeOf(other.fault.text) === shapeOf(text) && (other.state?.replies ?? 0) <= 1,
  );
  // A picture or an empty reply stays behind in the old session, however early it came.
  const staysBehind = mentions(text, "picture") || (state?.hasEmptyReply && /empty|[为為]空/i.test(text));
  // Replies are counted among the recent rows only, so in a longer session the count proves nothing.
  const young = (state?.replies ?? 0) <= 1 && (state?.sizes.length ?? 0) < recentRows;
  return elsewhere || (young && !staysBehind);
}

export function historyRejected(member: Member): Judgement | null {
  const { fault, room } = member;
  if (fault?.verdict !== "history_rejected" || !failsAlike(member, gist) || wouldRecur(member)) return null;
  return {
    verdict: "history_rejected",
    summary: verdictText.historyRejected(),
    nextStep: room ? nextStepText.rotate() : nextStepText.newChat(),
    ...citing(fault),
    repair: "rotate",
    experiment: { repeated: true },
  };
}
