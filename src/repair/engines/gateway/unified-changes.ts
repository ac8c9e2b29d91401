import { RpcRefusal } from "../../../hermes/gateway/rpc.ts";
import { storeFileOf } from "../../../hermes/home.ts";
import { beforeCompression } from "../../../hermes/store/compression.ts";
import { readStore, type Store } from "../../../hermes/store/connection.ts";
import { inspectCutOffCompression } from "../../../hermes/store/cut-off-compression.ts";
import { lastMessageId } from "../../../hermes/store/effect.ts";
import { retiredTitle } from "../../../hermes/store/retired-title.ts";
import { sessionById } from "../../../hermes/store/sessions.ts";
import { estimateTokens } from "../../../hermes/store/size.ts";
import { isObject, type JsonObject } from "../../../system/json.ts";
import { gatewayRepairText, stepText, unifiedGatewayText } from "../../../text/catalog.ts";
import type { Message } from "../../../text/message.ts";
import { done, failed, profileOf, quote, type RunContext, type StepResult } from "../../context.ts";
import { roomOf } from "../../conversation.ts";
import { plannedSession, type Target } from "../../plan.ts";
import type { ChangeResult } from "../../run/journal.ts";
import { judgeCompression } from "../judge-compression.ts";
import { type Mutated, mutate, requireReceipt } from "./mutate.ts";

async function whyNot(context: RunContext, { answer }: Mutated): Promise<Message | string> {
  if (answer instanceof RpcRefusal) return quote(context, answer.message);
  if (!answer?.status) return gatewayRepairText.acceptedOnly();
  const { note, headline } = isObject(answer.summary) ? answer.summary : answer;
  return quote(context, String(note ?? headline ?? answer.status));
}

export async function compressOnGateway(context: RunContext, target: Target): Promise<StepResult> {
  const { run } = context;
  // From the backup, which still shows it when the run is finished after a crash.
  const saved = run.backupOf(storeFileOf(target.profile))?.path as string;
  const before = readStore(saved, (store) => beforeCompression(store, plannedSession(target).sessionId));
  const inspect = (store: Store, { status }: JsonObject): ChangeResult => {
    // The gateway stays up, so a real turn can follow ours before we look.
    return status ? { applied: false } : inspectCutOffCompression(store, before);
  };
  const seconds = run.plan.thresholds.compress_seconds;
  const result = await mutate(context, target, { operation: "compress", payload: {}, seconds, inspect });
  if (!result.applied) {
    return failed(stepText.compressDidNothing({ profile: target.profile, reason: await whyNot(context, result) }));
  }
  const after = readStore(profileOf(context, target).storePath, (store) =>
    estimateTokens(store, run.sessionOf(target)),
  );
  return judgeCompression(run.plan, target, before.tokens, after);
}

/** Labels one transcript. The readback reports a label that did not take; the handover must be posted all the same. */
function label(
  context: RunContext,
  target: Target,
  transcript: string,
  flag: "pinned" | "hidden",
  more: JsonObject = {},
): Promise<Mutated> {
  const inspect = (store: Store): ChangeResult => ({ applied: sessionById(store, transcript)?.[flag] === 1 });
  return mutate(context, target, { operation: "sidebar", payload: { ...more, [flag]: true }, transcript, inspect });
}

export async function resetOnGateway(context: RunContext, target: Target): Promise<StepResult> {
  const { profile } = target;
  const inspect = (store: Store): ChangeResult => {
    const { lineage } = requireReceipt(store, target);
    const old = context.run.sessionOf(target);
    const sessionId = lineage[lineage.indexOf(old) + 1];
    if (!sessionId || sessionById(store, old)?.end_reason !== "session_reset") return { applied: false };
    return { applied: true, sessionId, lastMessageId: lastMessageId(store, sessionId), reply: { retired: old } };
  };
  const reset = await mutate(context, target, { operation: "reset", payload: {}, inspect });
  if (!reset.applied) return failed(gatewayRepairText.resetFailed({ profile, reason: await whyNot(context, reset) }));
  const [session, old] = [context.run.sessionOf(target), String(reset.reply?.retired)];
  // Deleting any transcript silences the member for good, so none is left to show as an ordinary chat.
  await label(context, target, session, "hidden");
  await label(context, target, old, "pinned", { title: retiredTitle("Retired", roomOf(target)?.name ?? "", old) });
  return done(gatewayRepairText.reset({ profile, session, old: unifiedGatewayText.oldKept() }));
}

/** A reset would keep the session's frozen model, so a stale route is cured by picking the profile's own. */
export async function followProfileModel(context: RunContext, target: Target): Promise<StepResult> {
  const { profile } = target;
  const inspect = (store: Store, { status, model }: JsonObject): ChangeResult => ({
    applied: !status && typeof model === "string" && requireReceipt(store, target).model === model,
    reply: { model },
  });
  const result = await mutate(context, target, { operation: "model", payload: { model: "reset" }, inspect });
  if (result.applied) return done(gatewayRepairText.modelChanged({ profile, model: String(result.reply?.model) }));
  return failed(gatewayRepairText.modelUnchanged({ profile, reason: await whyNot(context, result) }));
}
