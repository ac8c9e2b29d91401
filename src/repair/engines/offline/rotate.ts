import { readConfig } from "../../../hermes/config/read-config.ts";
import { readStore, writeStore } from "../../../hermes/store/connection.ts";
import { hasHandover } from "../../../hermes/store/handover-sources.ts";
import { applyRotation, inspectRotation, planRotation } from "../../../hermes/store/rotation.ts";
import { isGatewaySessionId, sessionById } from "../../../hermes/store/sessions.ts";
import { Problem } from "../../../system/problem.ts";
import { handoverText, runProblemText, stepText } from "../../../text/catalog.ts";
import type { ChangeOf } from "../../changes/kinds.ts";
import { done, profileOf, type RunContext, type StepResult } from "../../context.ts";
import { roomOf } from "../../conversation.ts";
import { assertUnchanged, ensureHermesStopped } from "../../guards.ts";
import { plannedSession, type Target } from "../../plan.ts";
import type { ChangeRecord } from "../../run/run.ts";
import { handoverFor } from "../../steps/checkpoint.ts";

export async function rotateOffline(context: RunContext, target: Target): Promise<StepResult> {
  const { run } = context;
  const profile = profileOf(context, target);
  if (!run.standingChange(target, "rotation")) {
    const { title } = plannedSession(target);
    const seed: [string, string] = [
      await handoverFor(context, target),
      handoverText.acknowledged().in(run.plan.language),
    ];
    await ensureHermesStopped(context, [profile]);
    const request = {
      sessionId: run.sessionOf(target),
      title,
      roomName: roomOf(target)?.name ?? "",
      linked: target.rotation === "linked",
    };
    const record = writeStore(profile.storePath, (store) => {
      assertUnchanged(store, target, run);
      if (isGatewaySessionId(sessionById(store, request.sessionId)?.chat_id ?? request.sessionId)) {
        throw new Problem("refused", "gateway_session", runProblemText.gatewaySession(target));
      }
      const begun = run.begin(target, planRotation(store, request));
      applyRotation(store, begun.change, title, seed, readConfig(profile).primary?.model);
      return begun;
    });
    run.end(
      record,
      readStore(profile.storePath, (store) => inspectRotation(store, record.change)),
    );
  }
  const { change } = run.standingChange(target, "rotation") as ChangeRecord<ChangeOf<"rotation">>;
  const seeded = readStore(profile.storePath, (store) => hasHandover(store, change.successorId));
  const pinned = change.edits.some(({ after }) => after.pinned === 1);
  return done(
    stepText.rotated({
      profile: target.profile,
      session: change.successorId,
      old: pinned ? stepText.oldPinned() : stepText.oldNotPinned(),
      handover: seeded ? stepText.handoverSeeded() : stepText.handoverInMarker(),
    }),
  );
}
