import { RpcRefusal } from "../../../hermes/gateway/rpc.ts";
import { type Receipt, receiptOf } from "../../../hermes/rooms/gateway/member-sessions.ts";
import { readStore, type Store } from "../../../hermes/store/connection.ts";
import { sessionById } from "../../../hermes/store/sessions.ts";
import type { JsonObject } from "../../../system/json.ts";
import { Problem } from "../../../system/problem.ts";
import { gatewayRepairText, runProblemText, unifiedGatewayText } from "../../../text/catalog.ts";
import { profileOf, type RunContext } from "../../context.ts";
import { assertUnchanged } from "../../guards.ts";
import { plannedSession, type Target } from "../../plan.ts";
import type { ChangeResult } from "../../run/journal.ts";
import type { ChangeRecord } from "../../run/run.ts";
import { connectUnified } from "./connect.ts";
import { awaitIdleRoom } from "./live-room.ts";
import { deliver, isUnloadable, newRequestId, type Request, standingRequests } from "./requests.ts";

export interface Mutation {
  operation: "compress" | "reset" | "model" | "sidebar";
  payload: JsonObject;
  /** A transcript to label. Without it, the live conversation is changed, which needs an idle room. */
  transcript?: string;
  seconds?: number;
  /** What the store shows of it. A reply proves nothing: no-ops arrive as results too. */
  inspect(store: Store, reply: JsonObject): ChangeResult;
}

export interface Mutated extends ChangeResult {
  /** Hermes' whole answer, unless that came before a crash. It can quote a provider's error. */
  answer?: JsonObject | RpcRefusal;
}

/** Hermes' reasons for a session that someone has used since we read it. They call for a new plan, not a stronger repair. */
const overtaken = ["revision_conflict", "stale_generation", "session_busy", "unknown_execution"];

function planOutdated(target: Target): Problem {
  return new Problem("refused", "plan_outdated", runProblemText.planOutdated(target));
}

/** A refusal that a stronger repair would meet too, or should not get round. */
function obstacle(answer: JsonObject | RpcRefusal, target: Target): Problem | null {
  if (!(answer instanceof RpcRefusal)) return null;
  if (isUnloadable(answer)) return new Problem("refused", "session_refused", unifiedGatewayText.sessionRefused(target));
  if (answer.data.reason === "launch_credentials_unavailable") {
    const text = unifiedGatewayText.keyRefused({
      profile: target.profile,
      advice: unifiedGatewayText.putKeyBack(target),
    });
    return new Problem("refused", "key_changed", text);
  }
  return overtaken.includes(String(answer.data.reason)) ? planOutdated(target) : null;
}

export function requireReceipt(store: Store, target: Target): Receipt {
  const receipt = receiptOf(store, plannedSession(target).entryId);
  if (receipt && sessionById(store, receipt.entryId)) return receipt;
  throw new Problem("refused", "no_receipt", gatewayRepairText.noReceipt(target));
}

/**
 * The expected revision and generation are read together with the check that the plan is still current, so Hermes
 * refuses the request if anything touches the session after that check.
 */
function newRequest(store: Store, { run }: RunContext, target: Target, mutation: Mutation): Request {
  const { operation, payload, transcript } = mutation;
  const receipt = requireReceipt(store, target);
  if (!transcript) {
    assertUnchanged(store, target, run);
    if (receipt.sessionId !== run.sessionOf(target)) throw planOutdated(target);
  }
  const row = sessionById(store, transcript ?? receipt.entryId);
  const fences = { expected_revision: row?.runtime_revision, expected_generation: row?.runtime_generation };
  const params = { session_id: row?.id, request_id: newRequestId(), ...fences, operation, payload };
  return { kind: "request", profile: target.profile, method: "session.mutate", params };
}

export function standingMutation(
  { run }: RunContext,
  target: Target,
  operation: Mutation["operation"],
  transcript?: string,
): ChangeRecord<Request> | undefined {
  return standingRequests(run, target).findLast(
    ({ change: { params } }) => params.operation === operation && (!transcript || params.session_id === transcript),
  );
}

/** Makes a change through `session.mutate` at most once in a run, however often the run is cut off. */
export async function mutate(context: RunContext, target: Target, mutation: Mutation): Promise<Mutated> {
  const { storePath } = profileOf(context, target);
  let record = standingMutation(context, target, mutation.operation, mutation.transcript);
  if (record?.result) return record.result;
  // A repeat of what is already made only fetches its receipt, however busy the room has since become.
  const made = record && readStore(storePath, (store) => mutation.inspect(store, {}).applied);
  if (!mutation.transcript && !made) {
    // A gateway loads a session only on demand.
    const params = { session_id: readStore(storePath, (store) => requireReceipt(store, target)).entryId };
    await deliver(context, connectUnified, {
      kind: "request",
      profile: target.profile,
      method: "session.info",
      params,
    });
    await awaitIdleRoom(context, target);
  }
  record ??= context.run.begin(
    target,
    readStore(storePath, (store) => newRequest(store, context, target, mutation)),
  );
  const answer = await deliver(context, connectUnified, record.change, mutation.seconds);
  // A crash, or a session that no longer loads, can come after the commit, so the store is asked then too.
  const refused = answer instanceof RpcRefusal && answer.data.reason !== undefined && !isUnloadable(answer);
  const reply = answer instanceof RpcRefusal ? {} : answer;
  const result = refused ? { applied: false } : readStore(storePath, (store) => mutation.inspect(store, reply));
  context.run.end(record, result);
  const problem = !result.applied && !mutation.transcript && obstacle(answer, target);
  if (problem) throw problem;
  return { ...result, answer };
}
