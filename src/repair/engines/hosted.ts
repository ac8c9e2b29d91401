import { hostedLineage } from "../../hermes/rooms/gateway/member-sessions.ts";
import { readLedger } from "../../hermes/rooms/gateway/room-ledger.ts";
import { readStore } from "../../hermes/store/connection.ts";
import { Problem } from "../../system/problem.ts";
import { gatewayRepairText } from "../../text/catalog.ts";
import { profileOf, type RepairContext, type StepResult } from "../context.ts";
import { roomOf } from "../conversation.ts";
import { ensureHermesStopped, hermesUsers } from "../guards.ts";
import type { Target } from "../plan.ts";
import type { Engine } from "./engine.ts";
import { connectClassic, noClassicBackend, ownerOf } from "./gateway/connect.ts";
import { liveRoom } from "./gateway/live-room.ts";
import { sendRoomMarker } from "./gateway/room-marker.ts";
import { stopRequest, unblockMember } from "./gateway/unblock.ts";
import { compressOffline } from "./offline/compress.ts";
import { planOffline } from "./offline/plan.ts";
import { rerouteOffline } from "./offline/reroute.ts";
import { rotateOffline } from "./offline/rotate.ts";

const secondsToStart = 600;
/** A backend that is starting can drive its rooms before it offers a connection. */
const looksWhileStarting = 15;

/** `unreachable`: Hermes drives the room but offers no connection, as early builds and a lone `gateway run` do. */
async function backendState(context: RepairContext, target: Target): Promise<"ready" | "unreachable" | "awaited"> {
  try {
    const { driver } = await connectClassic(context, ownerOf(target), (rpc) => rpc.call("groups.capabilities", {}));
    return driver === true ? "ready" : "awaited";
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (error.code !== "no_backend") return error.kind === "refused" ? "unreachable" : "awaited";
    const room = liveRoom(context, target);
    const driven = readStore(room.store.path, (store) => readLedger(store, room.id).hasWorker);
    return driven && (await hermesUsers(context, [profileOf(context, target)])).length > 0 ? "unreachable" : "awaited";
  }
}

/** We never start a backend ourselves: it would drive every room, and ending it would cut their turns off. */
async function awaitBackend(context: RepairContext, target: Target): Promise<boolean> {
  let state = await backendState(context, target);
  let looksUnreachable = 0;
  const settled = async (): Promise<boolean> => {
    state = await backendState(context, target);
    return state === "ready" || (state === "unreachable" && ++looksUnreachable > looksWhileStarting);
  };
  const request = { instruction: gatewayRepairText.pleaseStart(), seconds: secondsToStart };
  if (state === "awaited") await context.guide.waitUntil(request, settled);
  return state === "ready";
}

async function ensureBackend(context: RepairContext, target: Target): Promise<void> {
  if (!(await awaitBackend(context, target))) throw noClassicBackend();
}

/** Rooms of a classic backend. They find a session by its title, so sessions are changed with Hermes stopped. */
export const hostedEngine: Engine = {
  undoable: true,
  compressesInChild: true,
  usesDesktopStorage: false,
  plan: (member, setup) => planOffline(member, setup, "unlinked"),
  ensureReady: (context, target) =>
    target.action === "unblock"
      ? ensureBackend(context, target)
      : ensureHermesStopped(context, [profileOf(context, target)]),
  compress: compressOffline,
  rotate: rotateOffline,
  reroute: rerouteOffline,
  currentSession: (store, target) => hostedLineage(store, roomOf(target)?.id ?? "")?.sessionId ?? null,
  // Only a turn through the room shows that the room is free again.
  markerInChild: ({ action }) => action !== "unblock",
  roomMarker: {
    canPost: awaitBackend,
    post: (context, target, marker) => sendRoomMarker(context, target, connectClassic, marker),
  },

  unblock: {
    describe: (target) => gatewayRepairText.stopPlan(target),
    async run(context, target): Promise<StepResult> {
      await ensureBackend(context, target);
      // Not `groups.retry`: it runs the turn's tools again, and on 0.21.0 it can wedge the room for good.
      return unblockMember(context, target, connectClassic, async () => stopRequest(target));
    },
  },
};
