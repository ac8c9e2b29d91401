import { canStartChild } from "../../../hermes/gateway/launcher.ts";
import { type RpcClient, RpcRefusal } from "../../../hermes/gateway/rpc.ts";
import type { LiveSession } from "../../../hermes/gateway/stdio-session.ts";
import {
  beforeCompression,
  inspectCompression,
  lostDetail,
  undoCompression,
} from "../../../hermes/store/compression.ts";
import { readStore, writeStore } from "../../../hermes/store/connection.ts";
import { estimateTokens } from "../../../hermes/store/size.ts";
import { isObject } from "../../../system/json.ts";
import { errorMessage, isProblem, Problem } from "../../../system/problem.ts";
import { hermesCallText, stepText } from "../../../text/catalog.ts";
import type { Message } from "../../../text/message.ts";
import type { ChangeOf } from "../../changes/kinds.ts";
import { conversationName } from "../../changes/member-store.ts";
import { failed, profileOf, quote, type RunContext, type StepResult, skipped } from "../../context.ts";
import { assertUnchanged, ensureHermesStopped } from "../../guards.ts";
import type { Target } from "../../plan.ts";
import type { ChangeResult } from "../../run/journal.ts";
import type { ChangeRecord } from "../../run/run.ts";
import { judgeCompression } from "../judge-compression.ts";
import { withChildSession } from "./child-session.ts";

/** Hermes' error code for a session with more messages than it will load. */
const tooLongToResume = 4130;
const secondsToShowLife = 5;

/** Returns what Hermes says of its attempt. */
async function compressSession(rpc: RpcClient, session: LiveSession, seconds: number): Promise<string | Message> {
  try {
    const reply = await rpc.call("session.compress", { session_id: session.runtimeId }, seconds);
    if (reply.lock_held) throw new Problem("failed", "compression_locked", hermesCallText.compressionLocked());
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
    return hermesCallText.noSummaryInTime({ count: seconds });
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
