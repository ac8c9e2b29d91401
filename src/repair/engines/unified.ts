import { storeFileOf } from "../../hermes/home.ts";
import { mainCallsSince } from "../../hermes/logs/main-calls.ts";
import { receiptOf } from "../../hermes/rooms/gateway/member-sessions.ts";
import { isObject, type JsonObject } from "../../system/json.ts";
import { Problem } from "../../system/problem.ts";
import { gatewayRepairText, planText, stepText } from "../../text/catalog.ts";
import type { RepairContext, RunContext } from "../context.ts";
import { refusal } from "../context.ts";
import { roomOf } from "../conversation.ts";
import { plannedSession, type Target } from "../plan.ts";
import type { ReadMember } from "../planning/members.ts";
import type { Engine, EnginePlan, MarkerReport, Setup } from "./engine.ts";
import { connectUnified, ownerOf } from "./gateway/connect.ts";
import { isWorking, liveRoom, roomIsBusy } from "./gateway/live-room.ts";
import { standingMutation } from "./gateway/mutate.ts";
import { sendRoomMarker } from "./gateway/room-marker.ts";
import { type Remedy, stopRequest, unblockMember } from "./gateway/unblock.ts";
import { compressOnGateway, followProfileModel, resetOnGateway } from "./gateway/unified-changes.ts";

/** Hermes takes 64 KiB in one message, and the marker's own words need some of that. */
const largestHandoverBytes = 60 * 1024;
const secondsToFinishWork = 600;

const reachGateway: Engine["ensureReady"] = (context, { profile }) => connectUnified(context, profile, async () => {});

function roomState(context: RepairContext, target: Target): Promise<JsonObject> {
  return connectUnified(context, ownerOf(target), (rpc) => rpc.call("groups.state", { room_id: roomOf(target)?.id }));
}

async function ensureReady(context: RepairContext, target: Target): Promise<void> {
  if (Buffer.byteLength(target.roomHandover ?? "") > largestHandoverBytes) {
    const text = gatewayRepairText.handoverTooLong({ kilobytes: largestHandoverBytes / 1024 });
    throw new Problem("usage", "handover_too_long", text);
  }
  await reachGateway(context, target);
  // The handover can only travel through the room, so a room that would refuse us must do so before a reset.
  await roomState(context, target);
  const finished = (): boolean => !isWorking(liveRoom(context, target));
  if (target.action === "unblock" || finished()) return;
  const instruction = gatewayRepairText.waitingForRoom({ room: liveRoom(context, target).name });
  if (!(await context.guide.waitUntil({ instruction, seconds: secondsToFinishWork }, finished))) {
    throw roomIsBusy(liveRoom(context, target));
  }
}

/** The room's own Discard settles both its task and the member's admission; the others each settle one. */
const remedy: Remedy = async (context, target, blocker) => {
  const state = await roomState(context, target);
  const offered = [isObject(state.driver_status) && state.driver_status.pending_actions].flat().filter(isObject);
  const discard = offered.find(({ kind, member_id }) => kind === "discard" && member_id === target.memberId);
  if (discard) {
    const { member_id, task_id, execution_generation } = discard;
    const params = { room_id: roomOf(target)?.id, member_id, task_id, execution_generation };
    return { kind: "request", profile: ownerOf(target), method: "groups.discard", params };
  }
  if (blocker.kind !== "admission") return stopRequest(target);
  const params = {
    session_id: plannedSession(target).entryId,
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

function plan({ report, action }: ReadMember, { marker, launcher }: Setup): EnginePlan {
  // A reset would keep the stale model.
  const rotation = report.verdict === "stale_route" && action === "rotate" ? "model" : "reset";
  return {
    hasHermes: launcher !== null,
    rotation,
    rotationObstacle:
      rotation === "reset" && marker === "none" && refusal("marker_required", planText.resetNeedsMarker(report)),
    // A root gateway keeps other profiles' routes in its own store.
    stores: [storeFileOf("default")],
  };
}

/** Rooms whose sessions a unified gateway owns. Only that gateway may write to their stores. */
export const unifiedEngine: Engine = {
  undoable: false,
  markerInChild: () => false,
  usesDesktopStorage: false,
  plan,
  ensureReady,
  compress: compressOnGateway,
  reroute: followProfileModel,
  rotate: (context, target) => (target.rotation === "model" ? followProfileModel : resetOnGateway)(context, target),
  unblock: {
    describe: (target) => stepText.unblockPlan(target),
    run: (context, target) => unblockMember(context, target, connectUnified, remedy),
  },
  currentSession: (store, target) => receiptOf(store, plannedSession(target).entryId)?.sessionId ?? null,

  roomMarker: {
    async canPost(context, target): Promise<boolean> {
      try {
        await roomState(context, target);
        return true;
      } catch (error) {
        if (error instanceof Problem) return false;
        throw error;
      }
    },

    async post(context, target, marker): Promise<MarkerReport> {
      const report = await sendRoomMarker(context, target, connectUnified, marker);
      assertPickedModelAnswered(context, target, marker.nonce);
      return report;
    },
  },
};

/** Direct chats of a unified gateway. With no room to post in, the user sends the marker. */
export const unifiedChatEngine: Engine = {
  ...unifiedEngine,
  plan: (_, { launcher }) => ({ hasHermes: launcher !== null, rotation: null }),
  ensureReady: reachGateway,
  unblock: undefined,
  roomMarker: undefined,
};
