import type { Room, RoomEntry, Seat } from "../hermes/rooms/room.ts";
import { readStore } from "../hermes/store/connection.ts";
import { markerNonce } from "../hermes/store/prompts.ts";
import { type OpenRequest, requestWithinReach } from "../hermes/store/unanswered.ts";
import { profileOf, type RunContext } from "./context.ts";
import type { Target } from "./plan.ts";
import { listRuns } from "./run/runs.ts";

// A turn that has the Bot's tools may carry out any unanswered request that its model is shown.

/** The unanswered request that a turn in this session would show the model, if any. */
export function openRequestIn(context: RunContext, target: Target, sessionId: string): OpenRequest | null {
  // Only a journal ties an unlinked successor to the session that it replaced, and it may be an earlier run's.
  const replacedBy = (successorId: string): string | undefined =>
    listRuns(context.runsFolder)
      .runs.flatMap((run) => run.changes())
      .flatMap(({ change }) => (change.kind === "rotation" && change.successorId === successorId ? change : []))[0]
      ?.sessionId;
  return readStore(profileOf(context, target).storePath, (store) => requestWithinReach(store, sessionId, replacedBy));
}

/** What a room has asked of a member since it last answered. `unanswered` is the prompt that its session ends in. */
export function unansweredEntries(room: Room | null, seat: Seat | null, unanswered: string | null): RoomEntry[] {
  if (!room?.log || !seat) return [];
  const log = room.log.filter(({ text }) => !markerNonce.test(text));
  const lastReply = log.findLastIndex(({ profile }) => profile === seat.profile);
  const passedAt = unanswered === null && seat.lastTurn?.status === "passed" ? seat.lastTurn.at : 0;
  const mentions = (text: string): boolean =>
    [seat.handle, "all", "everyone"].some((name) => text.toLowerCase().includes(`@${name.toLowerCase()}`));
  const asks = ({ wakes, profile, text }: RoomEntry): boolean =>
    wakes?.includes(seat.memberId) ?? (profile === null || mentions(text));
  // Hermes posts some failures as replies, so the session is believed over the log.
  const isInPrompt = ({ text }: RoomEntry): boolean => text.trim() !== "" && Boolean(unanswered?.includes(text.trim()));
  return log.filter(
    (entry, index) =>
      entry.profile !== seat.profile &&
      ((index > lastReply && entry.at > passedAt && asks(entry)) || isInPrompt(entry)),
  );
}
