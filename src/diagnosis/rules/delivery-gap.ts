import { isDrivenByDesktop } from "../../hermes/rooms/room.ts";
import { endsInReply } from "../../hermes/store/exchange.ts";
import { nextStepText, verdictText } from "../../text/catalog.ts";
import type { Judgement } from "../judgement.ts";
import type { Member } from "../member.ts";
import { askedByRoom } from "../member.ts";
import { unsentReply } from "./messaging-gap.ts";

export function deliveryGap(member: Member): Judgement | null {
  if (member.chat?.messaging) return unsentReply(member);
  const { room, seat, exchange, facts, turn, now, thresholds } = member;
  if (!room?.log || !exchange?.answer || !facts?.unseenAnswer || seat?.hold) return null;
  if (isDrivenByDesktop(room) ? !askedByRoom(member) : exchange.origin === "marker") return null;
  if (!endsInReply(exchange)) return null;
  if (turn && turn.outcome !== "answered" && turn.outcome !== "open") return null;
  const record = seat?.lastTurn;
  if (record && record.at >= exchange.at && record.status !== "passed" && record.status !== "empty") return null;
  const dueAt = exchange.lastAt + thresholds.delivery_seconds * 1000;
  // A room posts the last reply only, so an answer with a pass after it is lost even if our copy of the log lags.
  const seenUntil = exchange.ending === "pass" ? now : (room.logCurrentAt ?? 0);
  const trimmedAway = (room.log[0]?.at ?? 0) > dueAt;
  if (seenUntil < dueAt || trimmedAway) return null;
  return {
    verdict: "delivery_gap",
    summary: verdictText.deliveryGap(),
    nextStep: nextStepText.readAnswer(),
    evidence: exchange.answer.evidence,
    excerpt: facts.unseenAnswer,
  };
}
