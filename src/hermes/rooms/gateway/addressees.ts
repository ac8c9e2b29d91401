import type { RoomEvent } from "./room-ledger.ts";
import type { RoomMember } from "./room-records.ts";
import { endsTurnOf } from "./room-turns.ts";

export const isScheduled = ({ actor }: RoomEvent): boolean => /^cron(?:-notice)?:/.test(actor ?? "");

const discussionOf = (message: RoomEvent, events: RoomEvent[]): RoomEvent[] =>
  events.filter(({ payload }) => payload.discussion_event_id === message.id);

/** Those whom a `message.user` wakes. Until a room that routes its messages has chosen, that may be anyone. */
export function addressees(message: RoomEvent, events: RoomEvent[], members: RoomMember[]): RoomMember[] {
  if (message.actor?.startsWith("cron-notice:")) return [];
  const choice = discussionOf(message, events).find(({ kind }) => kind === "room.routed" || kind === "room.assignment");
  if (choice) {
    const { everyone, member_ids: chosen } = choice.payload;
    return members.filter(({ memberId }) => everyone === true || [chosen].flat().includes(memberId));
  }
  const text = String(message.payload.text).toLowerCase();
  const mentions = new Set(text.match(/(?<=@)[a-z0-9][a-z0-9._:-]*/g));
  if (mentions.has("all") || mentions.has("everyone")) return members;
  const mentioned = members.filter(({ handle }) => mentions.has(handle.toLowerCase()));
  return mentioned.length > 0 || isScheduled(message) ? mentioned : members;
}

/** Those whose turn a pending message still waits for. A discussion that was continued can go on with anyone. */
export function stillAwaited(message: RoomEvent, events: RoomEvent[], members: RoomMember[]): RoomMember[] {
  const discussion = discussionOf(message, events);
  const continued = discussion.findLastIndex(({ kind }) => kind === "room.continued");
  // A lead's choosing is a turn too, and not yet its answer.
  const routingTask = discussion.find(({ kind }) => kind === "room.assignment")?.payload.task_id;
  const turns = discussion.slice(continued + 1).filter(({ payload }) => payload.task_id !== routingTask);
  const asked = continued < 0 ? addressees(message, events, members) : members;
  return asked.filter(({ memberId }) => !turns.some((event) => endsTurnOf(event, memberId)));
}
