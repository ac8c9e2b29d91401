import { notUnderstood, RpcRefusal } from "../../../hermes/gateway/rpc.ts";
import { endOfTurn } from "../../../hermes/rooms/gateway/posted-marker.ts";
import { readLedger } from "../../../hermes/rooms/gateway/room-ledger.ts";
import { readStore } from "../../../hermes/store/connection.ts";
import { markerLedToTool } from "../../../hermes/store/marker-turns.ts";
import { isObject } from "../../../system/json.ts";
import { Problem } from "../../../system/problem.ts";
import { gatewayRepairText } from "../../../text/catalog.ts";
import { type RunContext, storePathOf } from "../../context.ts";
import type { Target } from "../../plan.ts";
import type { Marker, MarkerReport } from "../engine.ts";
import { type Connect, ownerOf } from "./connect.ts";
import { liveRoom, pollRoom } from "./live-room.ts";
import { deliver, ownIdPrefix, type Request } from "./requests.ts";
import { stopRequest } from "./unblock.ts";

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
    readStore(room.store.path, (store) => endOfTurn(store, room.id, target.memberId, eventId)) ??
    (readStore(storePathOf(context, target), (store) => markerLedToTool(store, target.lastMessageId, nonce)) &&
      usedTool);
  const ended = await pollRoom(context.signal, seconds, look);
  if (!ended) throw new Problem("failed", "marker_timeout", gatewayRepairText.markerTimedOut({ count: seconds }));
  // A stop cancels every open message of the room, so it is sent only while the marker is the only one.
  if (ended === usedTool && readStore(room.store.path, (store) => readLedger(store, room.id).pending.length) === 1) {
    await deliver(context, connect, stopRequest(target));
  }
  return { provider: null, model: null, ...ended };
}
