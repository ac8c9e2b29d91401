import { readConfig } from "../../hermes/config/read-config.ts";
import { bringCutOffTurnsBack, setCutOffTurnsAside } from "../../hermes/cut-off-turns.ts";
import { canStartChild } from "../../hermes/gateway/launcher.ts";
import { type RpcClient, RpcRefusal } from "../../hermes/gateway/rpc.ts";
import { withStdioChild } from "../../hermes/gateway/stdio-child.ts";
import { type LiveSession, resumeSession } from "../../hermes/gateway/stdio-session.ts";
import { beforeChildMarks, removeChildMarks } from "../../hermes/store/child-marks.ts";
import { beforeCompression, inspectCompression, lostDetail, undoCompression } from "../../hermes/store/compression.ts";
import { readStore, writeStore } from "../../hermes/store/connection.ts";
import { hasHandover } from "../../hermes/store/handover-sources.ts";
import { applyRotation, inspectRotation, planRotation } from "../../hermes/store/rotation.ts";
import { isGatewaySessionId, sessionById } from "../../hermes/store/sessions.ts";
import { estimateTokens } from "../../hermes/store/size.ts";
import { isObject } from "../../system/json.ts";
import { errorMessage, isProblem, Problem } from "../../system/problem.ts";
import { gatewayText, handoverText, runText, stepText } from "../../text/catalog.ts";
import type { Message } from "../../text/message.ts";
import type { ChangeOf } from "../changes/kinds.ts";
import { conversationName } from "../changes/member-store.ts";
import {
  done,
  failed,
  launcherOf,
  profileOf,
  quote,
  type RunContext,
  refusal,
  type StepResult,
  skipped,
} from "../context.ts";
import { roomOf } from "../conversation.ts";
import { assertUnchanged, awaitOrphanedWorkers, ensureHermesStopped } from "../guards.ts";
import { plannedSession, type Target } from "../plan.ts";
import type { ReadMember } from "../planning/members.ts";
import type { ChangeResult } from "../run/journal.ts";
import type { ChangeRecord } from "../run/run.ts";
import { handoverFor } from "../steps/checkpoint.ts";
import type { EnginePlan, Setup } from "./engine.ts";
import { judgeCompression } from "./judge-compression.ts";

// Changes made while Hermes is stopped, through our own child or in SQL. `desktop` and `hosted` share them.

export function planOffline({ report, facts }: ReadMember, setup: Setup, rotation: Target["rotation"]): EnginePlan {
  if (facts?.ownedByGateway) throw refusal("gateway_session", runText.gatewaySession(report));
  return { hasHermes: setup.canStartChild, rotation };
}

/** Opens the member's session in a Hermes child of our own, by `resumeAs`, and removes the marks that this leaves. */
export async function withChildSession<Result>(
  context: RunContext,
  target: Target,
  resumeAs: string,
  use: (rpc: RpcClient, session: LiveSession) => Promise<Result>,
): Promise<Result> {
  const { run } = context;
  const launcher = launcherOf(context);
  const profile = profileOf(context, target);
  const sessionId = run.sessionOf(target);
  const [before, source] = readStore(
    profile.storePath,
    (store) => [beforeChildMarks(store, sessionId), sessionById(store, sessionId)?.source] as const,
  );
  const record = run.begin(target, before);
  try {
    setCutOffTurnsAside(profile.dir);
    return await withStdioChild({ ...context, launcher, profile }, async (rpc) =>
      use(rpc, await resumeSession(rpc, resumeAs, source ?? "desktop")),
    );
  } finally {
    await awaitOrphanedWorkers(context, profile);
    await ensureHermesStopped(context, [profile]);
    writeStore(profile.storePath, (store) => removeChildMarks(store, record));
    bringCutOffTurnsBack(profile.dir);
    run.end(record, { applied: true });
  }
}

const tooLongToResume = 4130;
const secondsToShowLife = 5;

/** Returns what Hermes says of its attempt. */
async function compressSession(rpc: RpcClient, session: LiveSession, seconds: number): Promise<string | Message> {
  try {
    const reply = await rpc.call("session.compress", { session_id: session.runtimeId }, seconds);
    if (reply.lock_held) throw new Problem("failed", "compression_locked", gatewayText.compressionLocked());
    // With turn isolation a worker is still at it, and says so only by the next `session.info`.
    if (reply.status === "pending")
      await rpc.nextEvent(
        ({ type, payload }) =>
          type === "session.info" && isObject(payload.usage) && Boolean(payload.usage.compressions),
        seconds,
      );
    return String((isObject(reply.summary) && (reply.summary.note ?? reply.summary.headline)) || (reply.message ?? ""));
  } catch (error) {
    if (!isProblem(error, "hermes_timeout")) throw error;
    // A Hermes that still answers is waiting for the summariser. One that does not has hung.
    await rpc.call("session.active_list", {}, secondsToShowLife).catch(() => Promise.reject(error));
    return gatewayText.noSummaryInTime({ count: seconds });
  }
}

/** Returns what Hermes says of its attempt, or the fault of Hermes itself that prevented one. */
async function askHermesToCompress(
  context: RunContext,
  { target, change }: ChangeRecord<ChangeOf<"compression">>,
): Promise<string | Message | Problem> {
  const { compress_seconds: seconds } = context.run.plan.thresholds;
  try {
    return await withChildSession(context, target, change.sessionId, (rpc, session) =>
      compressSession(rpc, session, seconds),
    );
  } catch (error) {
    // A child that died or was cancelled may have committed first, so the store is inspected all the same.
    if (context.signal.aborted || (error instanceof RpcRefusal && error.rpcCode === tooLongToResume))
      return errorMessage(error);
    if (error instanceof Problem && error.kind === "failed") return error;
    throw error;
  }
}

export async function compressOffline(context: RunContext, target: Target): Promise<StepResult> {
  const { run } = context;
  const profile = profileOf(context, target);
  const { storePath } = profile;
  let record = run.standingChange(target, "compression");
  if (!record && !canStartChild(context)) return skipped(stepText.compressSkipped(target));
  await ensureHermesStopped(context, [profile]);
  if (!record) {
    const change = readStore(storePath, (store) => {
      assertUnchanged(store, target, run);
      return beforeCompression(store, run.sessionOf(target));
    });
    record = run.begin(target, change);
    const reason = await askHermesToCompress(context, record);
    const result = readStore(storePath, (store) => inspectCompression(store, change));
    run.end(record, result);
    if (!result.applied) {
      if (reason instanceof Problem)
        throw new Problem(
          "failed",
          reason.code,
          stepText.compressNotTried({ profile: target.profile, reason: reason.text }),
        );
      const said = typeof reason === "string" ? await quote(context, reason) : reason;
      return failed(stepText.compressDidNothing({ profile: target.profile, reason: said }));
    }
  }
  const { change } = record;
  const result = record.result as ChangeResult;
  const [lossy, after] = readStore(
    storePath,
    (store) => [lostDetail(store, change, result), estimateTokens(store, run.sessionOf(target))] as const,
  );
  const verdict = lossy
    ? failed(stepText.compressLossy(target))
    : judgeCompression(run.plan, target, change.tokens, after);
  // A summary that bought too little room is not worth the detail that it costs.
  if (lossy || after > change.tokens * (1 - run.plan.thresholds.min_reduction)) {
    writeStore(storePath, (store) => undoCompression(store, change, result, conversationName(target)));
    run.record({ type: "undone", id: record.id });
  }
  return verdict;
}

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
        throw new Problem("refused", "gateway_session", runText.gatewaySession(target));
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
