import { readStore } from "../../hermes/store/connection.ts";
import { unansweredRequest } from "../../hermes/store/unanswered.ts";
import { stepText } from "../../text/catalog.ts";
import type { Message } from "../../text/message.ts";
import { markerCheck } from "../checks/marker-check.ts";
import { latestMarker, markerProof } from "../checks/marker-proof.ts";
import { done, failed, profileOf, quote, type RunContext, type StepResult, skipped } from "../context.ts";
import { engineOf } from "../engines/engines.ts";
import { reasonToHoldBack, reasonToKeepOut } from "../marker/obstacles.ts";
import { awaitUsersMarker, senderFor, sendMarker } from "../marker/send-marker.ts";
import type { Target } from "../plan.ts";
import type { MemberStep } from "./step.ts";

async function requestLeftOpen(context: RunContext, target: Target, sessionId: string): Promise<string | null> {
  const request = readStore(profileOf(context, target).storePath, (store) => unansweredRequest(store, sessionId));
  return request === null ? null : quote(context, request);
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
      await (sender ? sendMarker(context, target, sender) : awaitUsersMarker(context, target));
    }
    const { state } = markerProof(context, target);
    const { text: result } = await markerCheck(context, target);
    if (state !== "answered") return state === "not_arrived" ? skipped(result) : failed(result);
    // The marker's answer is not the one that the user was waiting for.
    const request = target.session && (await requestLeftOpen(context, target, target.session.sessionId));
    return done(request === null ? result : stepText.requestStillOpen({ result, request }));
  },
};
