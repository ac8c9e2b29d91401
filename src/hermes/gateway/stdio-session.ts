import { asObject, isObject } from "../../system/json.ts";
import { notUnderstood, type RpcClient, type RpcEvent, RpcRefusal } from "./rpc.ts";

/** A session that a stdio backend has in memory. Calls take `runtimeId`; the store knows `storedId`. */
export interface LiveSession {
  runtimeId: string;
  storedId: string;
}

/** What Hermes itself says of a turn. Null fields are those it did not report. */
export interface TurnReport {
  status: "complete" | "error" | "interrupted" | "used_tool";
  /** The reply, or the error. */
  text: string;
  provider: string | null;
  model: string | null;
}

const unknownParameter = 4000;

/** Resumes a stored id or a title, as Desktop does. */
export async function resumeSession(rpc: RpcClient, idOrTitle: string, source: string): Promise<LiveSession> {
  const params = { session_id: idOrTitle, source };
  const reply = await rpc.call("session.resume", { ...params, omit_messages: true }).catch((error) => {
    if (error instanceof RpcRefusal && error.rpcCode === unknownParameter) return rpc.call("session.resume", params);
    throw error;
  });
  // The reply may have been too long to keep, and this child has no other session.
  const { sessions } = await rpc.call("session.active_list", {});
  const live: unknown = Array.isArray(sessions) && sessions[0];
  if (!isObject(live) || typeof live.id !== "string") throw notUnderstood("session.active_list");
  // Later builds re-run a turn that a crash cut off. That is not ours to start.
  if (reply.auto_continue) {
    await rpc.call("session.interrupt", { session_id: live.id });
    await rpc.nextEvent(endsTurn);
  }
  return { runtimeId: live.id, storedId: String(live.session_key) };
}

/** A session of source `tool`, which Hermes lists nowhere. */
export async function createScratchSession(rpc: RpcClient): Promise<LiveSession> {
  const { session_id: runtimeId, stored_session_id: storedId } = await rpc.call("session.create", { source: "tool" });
  if (typeof runtimeId !== "string" || typeof storedId !== "string") throw notUnderstood("session.create");
  return { runtimeId, storedId };
}

// `error` also carries harmless notices; a failed agent build sends nothing else.
const endsTurn = ({ type, payload }: RpcEvent): boolean =>
  type === "message.complete" || (type === "error" && /agent init/i.test(String(payload.message)));
export const reachesForTool = ({ type }: RpcEvent): boolean => type.startsWith("tool.") || type.endsWith(".request");
const textOrNull = (value: unknown): string | null => (typeof value === "string" && value ? value : null);

/** Runs one turn, and interrupts it at the first sign of a tool. */
export async function runTurn(
  rpc: RpcClient,
  session: LiveSession,
  text: string,
  seconds: number,
): Promise<TurnReport> {
  const params = { session_id: session.runtimeId };
  const unanswered = { provider: null, model: null };
  await rpc.call("prompt.submit", { ...params, text });
  const event = await rpc.nextEvent((each) => endsTurn(each) || reachesForTool(each), seconds);
  if (reachesForTool(event)) {
    await rpc.call("session.interrupt", params);
    await rpc.nextEvent(endsTurn);
    return { status: "used_tool", text: "", ...unanswered };
  }
  const { status, error, message, usage } = event.payload;
  const said = String(error ?? event.payload.text ?? message ?? "");
  // Hermes names a route even when every route failed; only a counted call shows that one answered.
  const counted = asObject(usage);
  if (status !== "complete" || !counted.calls) {
    return { status: status === "interrupted" ? status : "error", text: said, ...unanswered };
  }
  const info = await rpc.nextEvent((each) => each.type === "session.info");
  return { status, text: said, provider: textOrNull(info.payload.provider), model: textOrNull(counted.model) };
}
