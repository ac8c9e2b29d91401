import { canStartChild } from "../../hermes/gateway/launcher.ts";
import { readStore } from "../../hermes/store/connection.ts";
import { hasHandover } from "../../hermes/store/handover-sources.ts";
import { codeRequest, newMarkerNonce, privateTurnOpening } from "../../hermes/store/prompts.ts";
import { tipIdOf } from "../../hermes/store/sessions.ts";
import { estimateTokens } from "../../hermes/store/size.ts";
import { unansweredRequest } from "../../hermes/store/unanswered.ts";
import { Problem } from "../../system/problem.ts";
import { stepText } from "../../text/catalog.ts";
import type { Message } from "../../text/message.ts";
import { markerCheck } from "../checks/marker-check.ts";
import { latestMarker, markerProof } from "../checks/marker-proof.ts";
import { desktopHasReloaded } from "../checks/storage-check.ts";
import { wasRotated } from "../checks/store-checks.ts";
import { done, failed, profileOf, quote, type RunContext, type StepResult, skipped } from "../context.ts";
import { roomOf } from "../conversation.ts";
import { canSendChildMarker, sendChildMarker } from "../engines/child-marker.ts";
import type { Marker, MarkerReport } from "../engines/engine.ts";
import { engineOf } from "../engines/engines.ts";
import { awaitIdleRoom, liveRoom } from "../engines/gateway/live-room.ts";
import { usualOverhead } from "../engines/judge-compression.ts";
import { startStoppedGateways } from "../gateway-pause.ts";
import { openRequestIn } from "../open-requests.ts";
import type { Target } from "../plan.ts";
import { compressionLimit } from "../plan.ts";
import { wasRepaired } from "./acceptance.ts";
import { handoverFor } from "./checkpoint.ts";
import type { MemberStep } from "./step.ts";

/** A successor that could not be seeded gets its note here. */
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
async function senderFor(context: RunContext, target: Target): Promise<Sender | null> {
  const weSend = context.marker !== "watch";
  const { markerInChild, roomMarker } = engineOf(target);
  if (weSend && markerInChild(target) && (await canSendChildMarker(context, target)))
    return { inRoom: false, send: sendChildMarker };
  await startStoppedGateways(context);
  return weSend && roomMarker && (await roomMarker.canPost(context, target))
    ? { inRoom: true, send: roomMarker.post }
    : null;
}

async function send(context: RunContext, target: Target, sender: Sender): Promise<void> {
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

async function watch(context: RunContext, target: Target): Promise<void> {
  // The user may already have copied the earlier text.
  const earlier = latestMarker(context.run, target);
  const stillAwaited = earlier && !isPrivate(earlier) && markerProof(context, target).state === "not_arrived";
  const { text } = stillAwaited ? earlier : await newMarker(context, target, true);
  const room = roomOf(target);
  const instruction =
    (await engineOf(target).askForMarker?.(context, target)) ??
    (room ? stepText.pleaseSendInRoom({ room: room.name }) : stepText.pleaseSendInChat(target));
  const ended = (): boolean => !["not_arrived", "unanswered"].includes(markerProof(context, target).state);
  await context.guide.waitUntil(
    { instruction, toCopy: text, seconds: context.run.plan.thresholds.watch_seconds },
    ended,
  );
}

function reasonToHoldBack(context: RunContext, target: Target): StepResult | null {
  const { run, home } = context;
  if (!wasRepaired(run, target)) return skipped(stepText.markerNotRepaired(target));
  if (run.standingChange(target, "storage") && !desktopHasReloaded(context))
    return skipped(stepText.markerAfterReload(target));
  const { roomMarker, askForMarker } = engineOf(target);
  const noHermes = !roomMarker && !askForMarker && !home.desktopData && !canStartChild(context);
  if (noHermes && context.marker !== "watch") return skipped(stepText.markerSkipped(target));
  if (!target.session) return null;
  // A turn on an oversized session can set off a lossy compression.
  const tokens = readStore(profileOf(context, target).storePath, (store) =>
    estimateTokens(store, run.sessionOf(target)),
  );
  return tokens + usualOverhead >= compressionLimit(target) ? skipped(stepText.markerOversized(target)) : null;
}

async function requestLeftOpen(context: RunContext, target: Target, sessionId: string): Promise<string | null> {
  const request = readStore(profileOf(context, target).storePath, (store) => unansweredRequest(store, sessionId));
  return request === null ? null : quote(context, request);
}

/** The session that the marker would reach. A member that had none when the plan was made may have one by now. */
function sessionNow(context: RunContext, target: Target): string | null {
  if (target.session)
    return readStore(profileOf(context, target).storePath, (store) => tipIdOf(store, context.run.sessionOf(target)));
  const seats = engineOf(target).roomMarker ? liveRoom(context, target).seats : [];
  return seats.find(({ memberId }) => memberId === target.memberId)?.sessions[0]?.sessionId ?? null;
}

/** A turn that is not in our own child has the Bot's tools, and would carry out a request that was left open. */
async function reasonToKeepOut(context: RunContext, target: Target, weSend: boolean): Promise<StepResult | null> {
  try {
    if (weSend) await awaitIdleRoom(context, target);
  } catch (error) {
    if (error instanceof Problem) return skipped(error.text);
    throw error;
  }
  const sessionId = sessionNow(context, target);
  const open = sessionId === null ? null : openRequestIn(context, target, sessionId);
  if (!open) return null;
  if (open.text === null) return skipped(stepText.markerAfterUnknown(target));
  return skipped(stepText.markerAfterRequest({ profile: target.profile, request: await quote(context, open.text) }));
}

/** A marker that was answered after its run gave up waiting, or crashed, needs no second one. */
function answeredMeanwhile(context: RunContext, target: Target): boolean {
  const sentAt = latestMarker(context.run, target)?.at ?? 0;
  const counted = context.run
    .entries("step")
    .some(
      (entry) =>
        entry.step === "marker" && entry.status === "done" && entry.at >= sentAt && entry.targets.includes(target.key),
    );
  return !counted && markerProof(context, target).state === "answered";
}

export const marker: MemberStep<"marker"> = {
  name: "marker",
  level: 2,
  needs: "backup",
  follows: ["changes", "level_3"],
  permitted: (_, plan) => plan.marker !== "none",
  verifies: () => true,
  scope: "member",
  modelCalls: 1,
  describe(target, plan): Message {
    if (plan.marker === "watch") return stepText.watchPlan(target);
    const { markerInChild, roomMarker } = engineOf(target);
    if (!markerInChild(target)) return roomMarker ? stepText.markerPlan(target) : stepText.watchPlan(target);
    return roomMarker ? stepText.eitherMarkerPlan(target) : stepText.privateMarkerPlan(target);
  },

  async run(context, target): Promise<StepResult> {
    if (!answeredMeanwhile(context, target)) {
      const heldBack = reasonToHoldBack(context, target);
      if (heldBack) return heldBack;
      const sender = await senderFor(context, target);
      const keptOut = (!sender || sender.inRoom) && (await reasonToKeepOut(context, target, sender !== null));
      if (keptOut) return keptOut;
      await (sender ? send(context, target, sender) : watch(context, target));
    }
    const { state } = markerProof(context, target);
    const { text: result } = await markerCheck(context, target);
    if (state !== "answered") return state === "not_arrived" ? skipped(result) : failed(result);
    // The marker's answer is not the one that the user was waiting for.
    const request = target.session && (await requestLeftOpen(context, target, target.session.sessionId));
    return done(request === null ? result : stepText.requestStillOpen({ result, request }));
  },
};
