import { faultsIn } from "../../hermes/logs/events.ts";
import { recentRows } from "../../hermes/store/session-state.ts";
import { nextText, verdictText } from "../../text/catalog.ts";
import { citing, type Judgement } from "../judgement.ts";
import type { Member } from "../member.ts";

/** An error without what changes from one request to the next. */
function gist(text: string): string {
  return text.replace(/\(?request[ _-]?id\W+[\w-]+\)?|\b(?=[\w-]{0,40}\d)[\w-]{16,}/gi, "").slice(0, 240);
}

/** A rejection that other sessions get too, or that comes on a session's second turn, would follow it to a new one. */
function wouldRecur({ state, fault, siblings }: Member): boolean {
  const shape = (text: string | undefined): string => gist(text ?? "").replace(/\d+/g, "");
  const elsewhere = siblings().some(
    (other) => other.fault && shape(other.fault.text) === shape(fault?.text) && (other.state?.replies ?? 0) <= 1,
  );
  const blamesEmptyReply = state?.hasEmptyReply && /empty|[为為]空/i.test(fault?.text ?? "");
  // Replies are counted among the recent rows only, so in a longer session the count proves nothing.
  const young = (state?.replies ?? 0) <= 1 && (state?.sizes.length ?? 0) < recentRows;
  return elsewhere || (young && !blamesEmptyReply);
}

export function historyRejected(member: Member): Judgement | null {
  const { fault, turns, thresholds, room, replied } = member;
  if (fault?.verdict !== "history_rejected" || replied) return null;
  const recent = turns.slice(-thresholds.rejected_turns);
  // One turn may log the provider's short summary and the next its whole body.
  const repeats = (turn: (typeof turns)[number]): boolean =>
    turn.outcome !== "answered" &&
    [...faultsIn(turn.events), turn.fault].some((one) => one && gist(one.text) === gist(fault.text));
  if (recent.length < thresholds.rejected_turns || !recent.every(repeats) || wouldRecur(member)) return null;
  return {
    verdict: "history_rejected",
    summary: verdictText.historyRejected(),
    nextStep: room ? nextText.rotate() : nextText.newChat(),
    ...citing(fault),
    repair: "rotate",
  };
}
