import { asObject, asText, isObject } from "../../system/json.ts";
import { Problem } from "../../system/problem.ts";
import { hermesCallText } from "../../text/catalog.ts";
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
  // We hide cut-off turns from our child. If it runs one anyway, this build keeps them in a place that we do not know.
  if (reply.auto_continue) throw notUnderstood("session.resume");
  return { runtimeId: live.id, storedId: String(live.session_key) };
}

/** A session of source `tool`, which Hermes lists nowhere. */
export async function createScratchSession(
  rpc: RpcClient,
  route: Pick<TurnReport, "provider" | "model"> | null = null,
): Promise<LiveSession> {
  const params = { source: "tool", ...(route && { model: route.model ?? "", provider: route.provider ?? "" }) };
  const { session_id: runtimeId, stored_session_id: storedId } = await rpc.call("session.create", params);
  if (typeof runtimeId !== "string" || typeof storedId !== "string") throw notUnderstood("session.create");
  return { runtimeId, storedId };
}

// `error` also carries harmless notices; a failed agent build sends nothing else.
const endsTurn = ({ type, payload }: RpcEvent): boolean =>
  type === "message.complete" || (type === "error" && /agent init/i.test(String(payload.message)));
export const reachesForTool = ({ type }: RpcEvent): boolean => type.startsWith("tool.") || type.endsWith(".request");
const unanswered = { provider: null, model: null };

/** Waits for the session's agent. Returns Hermes' error if it could not be built, and refuses one that has tools. */
async function awaitAgent(rpc: RpcClient, seconds: number): Promise<string | null> {
  const built = ({ type, payload }: RpcEvent): boolean => type === "session.info" && !payload.lazy;
  const event = await rpc.nextEvent((each) => built(each) || endsTurn(each), seconds);
  if (!built(event)) return String(event.payload.error ?? event.payload.message);
  if (!isObject(event.payload.tools)) throw notUnderstood("session.info");
  const tools = Object.values(event.payload.tools).flat().join(", ");
  if (tools) throw new Problem("refused", "tools_remain", hermesCallText.toolsRemain({ tools }));
  return null;
}

/** Gives the function that runs one turn of a session. Nothing is sent until Hermes says that it has no tools. */
export async function converse(
  rpc: RpcClient,
  session: LiveSession,
  seconds: number,
): Promise<(text: string) => Promise<TurnReport>> {
  const error = await awaitAgent(rpc, seconds);
  return async (text) =>
    error === null ? runTurn(rpc, session, text, seconds) : { status: "error", text: error, ...unanswered };
}

/** Hermes can still add a tool as the turn starts, so it is interrupted at the first sign of one. */
async function runTurn(rpc: RpcClient, session: LiveSession, text: string, seconds: number): Promise<TurnReport> {
  const params = { session_id: session.runtimeId };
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
  return { status, text: said, provider: asText(info.payload.provider), model: asText(counted.model) };
}
