import { receiptOf } from "../rooms/gateway/member-sessions.ts";
import { readStore } from "../store/connection.ts";
import { contentText, recentMessages } from "../store/messages.ts";
import { notUnderstood, type RpcClient } from "./rpc.ts";
import { reachesForTool, type TurnReport } from "./stdio-session.ts";

/** A session of source `tool` on a unified gateway, which lists it nowhere. Returns its id. */
export async function createGatewayScratch(rpc: RpcClient): Promise<string> {
  const { session_id: id } = await rpc.call("session.create", { request_id: crypto.randomUUID(), source: "tool" });
  if (typeof id !== "string") throw notUnderstood("session.create");
  return id;
}

/** The reply with which the session's latest turn ended. */
function storedReply(storePath: string, sessionId: string): string {
  return readStore(storePath, (store) => {
    const [last] = recentMessages(store, receiptOf(store, sessionId)?.sessionId ?? sessionId, 1);
    return last?.role === "assistant" ? contentText(last) : "";
  });
}

/** `prompt.cancel` takes only a turn that is still queued; one that has started must be interrupted. */
async function stopTurn(rpc: RpcClient, session_id: string, admission_id: unknown): Promise<void> {
  const { status, execution_generation } = await rpc.call("prompt.receipt", { session_id, admission_id });
  if (status === "started") await rpc.call("session.interrupt", { session_id, execution_generation });
  if (status === "queued") await rpc.call("prompt.cancel", { session_id, admission_id });
}

/** Runs one turn, and stops it at the first sign of a tool. Only the logs name the route that answered. */
export async function runGatewayTurn(
  rpc: RpcClient,
  { sessionId, storePath }: { sessionId: string; storePath: string },
  text: string,
  seconds: number,
): Promise<TurnReport> {
  const session = { session_id: sessionId };
  const route = { provider: null, model: null };
  const { admission_id } = await rpc.call("prompt.submit", { ...session, submission_id: crypto.randomUUID(), text });
  const event = await rpc
    .nextEvent((each) => each.type === "message.complete" || reachesForTool(each), seconds)
    .catch(async (error) => {
      // The turn has the Bot's tools, so it must not go on unwatched.
      await stopTurn(rpc, sessionId, admission_id).catch(() => {});
      throw error;
    });
  if (reachesForTool(event)) {
    await stopTurn(rpc, sessionId, admission_id);
    return { status: "used_tool", text: "", ...route };
  }
  const { outcome, text: said } = event.payload;
  if (outcome !== "completed") return { status: "error", text: String(said ?? ""), ...route };
  // A reply that was streamed is not repeated in the event.
  return { status: "complete", text: String(said || storedReply(storePath, sessionId)), ...route };
}
