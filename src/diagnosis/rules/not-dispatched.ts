import type { RoomEntry } from "../../hermes/rooms/room.ts";
import { nextStepText, verdictText } from "../../text/catalog.ts";
import { slackMs } from "../coverage.ts";
import type { Judgement } from "../judgement.ts";
import { type Member, stalled } from "../member.ts";

/** The user's latest message, if it was meant for this member and came after all that the member has done. */
export function unansweredMessage({ room, seat, activeAt, profile, conversation }: Member): RoomEntry | null {
  if (!room?.log || !seat) return null;
  // A scheduled post for others does not take the place of what the user asked.
  const message = room.log.findLast(
    (entry) => entry.profile === null && (!entry.scheduled || entry.wakes?.includes(seat.memberId)),
  );
  if (!message) return null;
  const spokeAt = room.log.findLast((entry) => entry.profile === profile)?.at ?? 0;
  const lastAt = Math.max(activeAt, spokeAt, seat.lastTurn?.at ?? 0, conversation?.lastActivity ?? 0);
  if (message.at <= lastAt + slackMs) return null;
  if (message.wakes) return message.wakes.includes(seat.memberId) ? message : null;
  const mentions = (handle: string): boolean => message.text.toLowerCase().includes(`@${handle.toLowerCase()}`);
  const forEveryone = mentions("all") || mentions("everyone") || !message.text.includes("@");
  return forEveryone || mentions(seat.handle) || mentions(profile) ? message : null;
}

export function notDispatched(member: Member): Judgement | null {
  const { room, seat, state, conversation, fault } = member;
  if (!room || !seat || fault) return null;
  const found = {
    verdict: "not_dispatched",
    nextStep: nextStepText.mentionOrRestart({ handle: seat.handle }),
  } as const;
  const neverAsked =
    !conversation || !state || (state.sizes.length === 0 && conversation.lineage.length === 1 && !member.turn);
  if (neverAsked && !seat.lastTurn) {
    return {
      ...found,
      summary: verdictText.neverAsked(),
      evidence: `${member.files?.storeName ?? "state.db"}, no turn for room ${room.id}`,
    };
  }
  const message = unansweredMessage(member);
  // Members are asked one after another, so a fresh message may not have had its turn yet.
  if (!message || !stalled(member, message.at)) return null;
  return { ...found, summary: verdictText.notAsked(), evidence: `room ${room.id}, log entry ${message.id}` };
}
