import { readStore } from "../../hermes/store/connection.ts";
import { hasHandover } from "../../hermes/store/handover-sources.ts";
import { codeRequest, newMarkerNonce, privateTurnOpening } from "../../hermes/store/prompts.ts";
import { Problem } from "../../system/problem.ts";
import { stepText } from "../../text/catalog.ts";
import type { Message } from "../../text/message.ts";
import { latestMarker, markerProof } from "../checks/marker-proof.ts";
import { wasRotated } from "../checks/store-checks.ts";
import { profileOf, quote, type RunContext } from "../context.ts";
import { roomOf } from "../conversation.ts";
import { canSendChildMarker, sendChildMarker } from "../engines/child-marker.ts";
import type { Marker, MarkerReport } from "../engines/engine.ts";
import { engineOf } from "../engines/engines.ts";
import { startStoppedGateways } from "../gateway-pause.ts";
import type { Target } from "../plan.ts";
import { handoverFor } from "../steps/checkpoint.ts";

/** The handover, where the new session does not hold it yet and so must get it with the marker. */
async function missingHandover(context: RunContext, target: Target, inRoom: boolean): Promise<string | null> {
  const { run } = context;
  if (!wasRotated(run, target)) return null;
  if (readStore(profileOf(context, target).storePath, (store) => hasHandover(store, run.sessionOf(target))))
    return null;
  return inRoom ? target.roomHandover : handoverFor(context, target);
}

async function newMarker(context: RunContext, target: Target, inRoom: boolean): Promise<Marker> {
  const nonce = newMarkerNonce();
  // Hermes merges a prompt that got no answer into the next one, whether it is the user's or this one.
  const limits = "Use no tools, and act on no earlier message. If a later message follows, answer that one instead.";
  const request = `is checking that you can answer. ${limits} ${codeRequest} ${nonce}`;
  // The space after a handle matters, and Desktop posts into the room any private turn that lacks `[System:`.
  const opening = inRoom
    ? `${roomOf(target) ? `@${target.handle} ` : ""}hermes-fix ${request}`
    : `${privateTurnOpening} ${request}]`;
  const marker = {
    nonce,
    text: [opening, await missingHandover(context, target, inRoom)].filter(Boolean).join("\n\n"),
  };
  context.run.record({ type: "marker", target: target.key, ...marker });
  return marker;
}

const isPrivate = ({ text }: Marker): boolean => text.startsWith(privateTurnOpening);

/** The latest marker, if it is a room's and nothing is known yet of how it ended. */
function openMarker(context: RunContext, target: Target): Marker | undefined {
  const earlier = latestMarker(context.run, target);
  if (!earlier || isPrivate(earlier)) return undefined;
  const reported = context.run.entries("marker_report").some(({ nonce }) => nonce === earlier.nonce);
  return !reported && ["not_arrived", "unanswered"].includes(markerProof(context, target).state) ? earlier : undefined;
}

interface Sender {
  inRoom: boolean;
  send(context: RunContext, target: Target, marker: Marker): Promise<MarkerReport>;
}

/** Null where the user has to send the marker. */
export async function senderFor(context: RunContext, target: Target): Promise<Sender | null> {
  const weSend = context.marker !== "watch";
  const { markerInChild, roomMarker } = engineOf(target);
  if (weSend && markerInChild(target) && (await canSendChildMarker(context, target)))
    return { inRoom: false, send: sendChildMarker };
  await startStoppedGateways(context);
  return weSend && roomMarker && (await roomMarker.canPost(context, target))
    ? { inRoom: true, send: roomMarker.post }
    : null;
}

export async function sendMarker(context: RunContext, target: Target, sender: Sender): Promise<void> {
  // A room takes a repeat of a marker for the same message, so one that a crash cut off is not posted twice.
  const marker = (sender.inRoom && openMarker(context, target)) || (await newMarker(context, target, sender.inRoom));
  const report = await sender.send(context, target, marker).catch((error): MarkerReport => {
    if (error instanceof Problem && !context.run.hasChildMarks)
      return { provider: null, model: null, error: error.message };
    throw error;
  });
  const error = report.error && (await quote(context, report.error));
  context.run.record({ type: "marker_report", nonce: marker.nonce, ...report, error });
}

export function whereToSend(target: Target): Message {
  const room = roomOf(target);
  return room ? stepText.pleaseSendInRoom({ room: room.name }) : stepText.pleaseSendInChat(target);
}

export async function awaitUsersMarker(context: RunContext, target: Target): Promise<void> {
  // The user may already have copied the earlier text.
  const earlier = latestMarker(context.run, target);
  const stillAwaited = earlier && !isPrivate(earlier) && markerProof(context, target).state === "not_arrived";
  const { text } = stillAwaited ? earlier : await newMarker(context, target, true);
  const instruction = (await engineOf(target).askForMarker?.(context, target)) ?? whereToSend(target);
  const ended = (): boolean => !["not_arrived", "unanswered"].includes(markerProof(context, target).state);
  await context.guide.waitUntil(
    { instruction, toCopy: text, seconds: context.run.plan.thresholds.watch_seconds },
    ended,
  );
}
