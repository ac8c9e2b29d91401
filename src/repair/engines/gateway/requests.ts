import { RpcRefusal } from "../../../hermes/gateway/rpc.ts";
import type { JsonObject } from "../../../system/json.ts";
import { isProblem, Problem } from "../../../system/problem.ts";
import { gatewayRepairText } from "../../../text/catalog.ts";
import type { ChangeOf } from "../../changes/kinds.ts";
import type { RunContext } from "../../context.ts";
import type { Target } from "../../plan.ts";
import type { ChangeRecord, Run } from "../../run/run.ts";
import type { Connect } from "./connect.ts";

export type Request = ChangeOf<"request">;

const attempts = 3;

/** Marks the ids that we make up, so that what we did to a room can be told from what its user did. */
export const ownIdPrefix = "hermes-fix-";

export const newRequestId = (): string => ownIdPrefix + crypto.randomUUID();

/** The target's requests that were, or may have been, carried out. Oldest first. */
export function standingRequests(run: Run, target: Target): ChangeRecord<Request>[] {
  return run.standingOfKind("request").filter((record) => record.target.key === target.key);
}

const refusalCode = 4001;

/** The gateway will not load the session, now or later. SQLite's passing troubles have the same reason, under 5001. */
export function isUnloadable({ rpcCode, data }: RpcRefusal): boolean {
  return rpcCode === refusalCode && data.reason === "storage_unavailable";
}

/** A passing refusal that Hermes gives before it looks for an earlier copy of the request, which may thus have been carried out. */
function leavesOpen(refusal: RpcRefusal): boolean {
  return ["runtime_draining", "storage_unavailable"].includes(String(refusal.data.reason)) && !isUnloadable(refusal);
}

/**
 * Sends a request, and after a lost reply the very same one again: Hermes answers a repeat from its
 * receipt, whereas a new id would do the work twice. A refusal is returned; what throws leaves the request open.
 */
export async function deliver(
  context: RunContext,
  connect: Connect,
  { profile, method, params }: Request,
  seconds?: number,
): Promise<JsonObject | RpcRefusal> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await connect(context, profile, (rpc) => rpc.call(method, params, seconds));
    } catch (error) {
      if (error instanceof RpcRefusal && !leavesOpen(error)) return error;
      if (isProblem(error, "connection_lost") && attempt < attempts) continue;
      if (!(error instanceof Problem) || error.kind !== "failed") throw error;
      // Not a failure, after which a playbook would go on to stronger measures: the run must stop here.
      throw new Problem("refused", "reply_lost", gatewayRepairText.replyLost({ why: error.text }));
    }
  }
}
