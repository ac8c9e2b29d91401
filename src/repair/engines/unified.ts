import { mainCallsSince } from "../../hermes/logs/main-calls.ts";
import { receiptOf } from "../../hermes/rooms/gateway/member-sessions.ts";
import { isObject, type JsonObject } from "../../system/json.ts";
import { Problem } from "../../system/problem.ts";
import { gatewayRepairText } from "../../text/catalog.ts";
import type { RunContext, Workshop } from "../context.ts";
import { conversationOf, type Target } from "../plan.ts";
import type { MarkerReport, RoomEngine } from "./engine.ts";
import { connectUnified, ownerOf } from "./gateway/connect.ts";
import { isWorking, liveRoom, roomIsBusy } from "./gateway/live-room.ts";
import { standingMutation } from "./gateway/mutate.ts";
import { sendRoomMarker } from "./gateway/room-marker.ts";
import { type Remedy, stopRequest, unblockMember } from "./gateway/unblock.ts";
import { compressOnGateway, followProfileModel, resetOnGateway } from "./gateway/unified-changes.ts";

/** Hermes takes 64 KiB in one message, and the marker's own words need some of that. */
const largestHandoverBytes = 60 * 1024;
const secondsToFinishWork = 600;

function roomState(workshop: Workshop, target: Target): Promise<JsonObject> {
  return connectUnified(workshop, ownerOf(target), (rpc) => rpc.call("groups.state", { room_id: target.room?.id }));
}

async function ensureReady(workshop: Workshop, target: Target): Promise<void> {
  if (Buffer.byteLength(target.roomHandover ?? "") > largestHandoverBytes) {
    const text = gatewayRepairText.handoverTooLong({ kilobytes: largestHandoverBytes / 1024 });
    throw new Problem("usage", "handover_too_long", text);
  }
  await connectUnified(workshop, target.profile, async () => {});
  if (!target.room) return;
  // The handover can only travel through the room, so a room that would refuse us must do so before a reset.
  await roomState(workshop, target);
  const finished = (): boolean => !isWorking(liveRoom(workshop, target));
  if (target.action === "unblock" || finished()) return;
  const instruction = gatewayRepairText.waitingForRoom({ room: target.room.name });
  if (!(await workshop.guide.waitUntil({ instruction, seconds: secondsToFinishWork }, finished))) {
    throw roomIsBusy(liveRoom(workshop, target));
  }
}

/** The room's own Discard settles both its task and the member's admission; the others each settle one. */
const remedy: Remedy = async (context, target, blocker) => {
  const state = await roomState(context, target);
  const offered = [isObject(state.driver_status) && state.driver_status.pending_actions].flat().filter(isObject);
  const discard = offered.find(({ kind, member_id }) => kind === "discard" && member_id === target.memberId);
  if (discard) {
    const { member_id, task_id, execution_generation } = discard;
    const params = { room_id: target.room?.id, member_id, task_id, execution_generation };
    return { kind: "request", profile: ownerOf(target), method: "groups.discard", params };
  }
  if (blocker.kind !== "admission") return stopRequest(target);
  const params = {
    session_id: conversationOf(target).entryId,
    admission_id: blocker.admissionId,
    execution_generation: blocker.executionGeneration,
  };
  return { kind: "request", profile: target.profile, method: "prompt.resolve_unknown", params };
};

/** After a change of model, an answer from any other model proves nothing. */
function assertPickedModelAnswered(context: RunContext, target: Target, nonce: string): void {
  const wanted = standingMutation(context, target, "model")?.result?.reply?.model;
  if (typeof wanted !== "string") return;
  const since = context.run.entries("marker").find((entry) => entry.nonce === nonce)?.at ?? 0;
  const model = mainCallsSince(context.home, [context.run.sessionOf(target)], since).at(-1)?.model;
  if (model && model !== wanted) {
    throw new Problem("failed", "other_model", gatewayRepairText.otherModel({ model, wanted }));
  }
}

/** Rooms and direct chats whose sessions a unified gateway owns. Only that gateway may write to their stores. */
export const unifiedEngine: RoomEngine = {
  undoable: false,
  markerInRoom: true,
  ensureReady,
  compress: compressOnGateway,
  rotate: (context, target) => (target.rotation === "model" ? followProfileModel : resetOnGateway)(context, target),
  unblock: (context, target) => unblockMember(context, target, connectUnified, remedy),
  currentSession: (store, target) => receiptOf(store, conversationOf(target).entryId)?.sessionId ?? null,

  async canSendMarker(context, target): Promise<boolean> {
    if (!target.room) return false;
    try {
      await roomState(context, target);
      return true;
    } catch (error) {
      if (error instanceof Problem) return false;
      throw error;
    }
  },

  async sendMarker(context, target, marker): Promise<MarkerReport> {
    const report = await sendRoomMarker(context, target, connectUnified, marker);
    assertPickedModelAnswered(context, target, marker.nonce);
    return report;
  },
};
