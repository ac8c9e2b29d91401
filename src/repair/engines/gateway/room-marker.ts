import { notUnderstood, RpcRefusal } from "../../../hermes/gateway/rpc.ts";
import { readLedger, selectEvents } from "../../../hermes/rooms/gateway/room-ledger.ts";
import { endsTurnOf, turnFrom } from "../../../hermes/rooms/gateway/room-turns.ts";
import { readStore } from "../../../hermes/store/connection.ts";
import { isObject } from "../../../system/json.ts";
import { Problem } from "../../../system/problem.ts";
import { gatewayRepairText } from "../../../text/catalog.ts";
import { profileOf, type RunContext } from "../../context.ts";
import type { Target } from "../../plan.ts";
import type { Marker, MarkerReport } from "../engine.ts";
import { type Connect, ownerOf } from "./connect.ts";
import { type LiveRoom, liveRoom, pollRoom } from "./live-room.ts";
import { deliver, ownIdPrefix, type Request } from "./requests.ts";
import { stopRequest } from "./unblock.ts";

/** Undefined while the turn is still to end. */
function endOfTurn(room: LiveRoom, target: Target, eventId: string): { error: string | null } | undefined {
  return readStore(room.store.path, (store) => {
    const [posted] = selectEvents(store, room.id, "event_id = ?", eventId);
    if (!posted) throw new Problem("failed", "marker_not_posted", gatewayRepairText.markerNotPosted());
    for (const event of selectEvents(store, room.id, "seq > ? ORDER BY seq", posted.seq)) {
      const ours = event.payload.discussion_event_id === eventId;
      if (ours && endsTurnOf(event, target.memberId)) {
        const { status, error } = turnFrom(store, room.id, event);
        return { error: status === "replied" || status === "passed" ? null : (error ?? status) };
      }
      if (event.kind === "room.stop_requested" || (ours && event.kind === "room.activity"))
        return { error: "cancelled" };
    }
    return undefined;
  });
}

function reachedForTool(context: RunContext, target: Target, nonce: string): boolean {
  const sql = `SELECT 1 FROM messages prompt JOIN messages reply ON reply.session_id = prompt.session_id
    WHERE prompt.id > ? AND prompt.role = 'user' AND instr(prompt.content, ?)
      AND reply.id > prompt.id AND reply.tool_calls IS NOT NULL`;
  const { storePath } = profileOf(context, target);
  return readStore(storePath, (store) => store.prepare(sql).get(target.lastMessageId, nonce) !== undefined);
}

/**
 * Posts the marker in a thread of its own, so that it supersedes nothing, and waits for the member's turn.
 * The room must be idle.
 * The request follows from the journalled marker alone, so sending it again posts nothing new.
 */
export async function sendRoomMarker(
  context: RunContext,
  target: Target,
  connect: Connect,
  { nonce, text }: Marker,
): Promise<MarkerReport> {
  const room = liveRoom(context, target);
  const id = ownIdPrefix + nonce;
  const params = { room_id: room.id, event_id: id, payload: { text, thread_id: id } };
  const send: Request = { kind: "request", profile: ownerOf(target), method: "groups.send", params };
  const answer = await deliver(context, connect, send);
  if (answer instanceof RpcRefusal) throw answer;
  const eventId = isObject(answer.event) && answer.event.event_id;
  if (typeof eventId !== "string") throw notUnderstood(send.method);

  const seconds = context.run.plan.thresholds.marker_seconds;
  const usedTool = { error: "used_tool" };
  const look = (): { error: string | null } | false =>
    endOfTurn(room, target, eventId) ?? (reachedForTool(context, target, nonce) && usedTool);
  const ended = await pollRoom(context.signal, seconds, look);
  if (!ended) throw new Problem("failed", "marker_timeout", gatewayRepairText.markerTimedOut({ count: seconds }));
  // A stop cancels every open message of the room, so it is sent only while the marker is the only one.
  if (ended === usedTool && readStore(room.store.path, (store) => readLedger(store, room.id).pending.length) === 1) {
    await deliver(context, connect, stopRequest(target));
  }
  return { provider: null, model: null, ...ended };
}
