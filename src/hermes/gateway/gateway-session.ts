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

/** Runs one turn, and cancels it at the first sign of a tool. Only the logs name the route that answered. */
export async function runGatewayTurn(
  rpc: RpcClient,
  { sessionId, storePath }: { sessionId: string; storePath: string },
  text: string,
  seconds: number,
): Promise<TurnReport> {
  const session = { session_id: sessionId };
  const route = { provider: null, model: null };
  const { admission_id } = await rpc.call("prompt.submit", { ...session, submission_id: crypto.randomUUID(), text });
  const event = await rpc.nextEvent((each) => each.type === "message.complete" || reachesForTool(each), seconds);
  if (reachesForTool(event)) {
    await rpc.call("prompt.cancel", { ...session, admission_id });
    return { status: "used_tool", text: "", ...route };
  }
  const { outcome, text: said } = event.payload;
  if (outcome !== "completed") return { status: "error", text: String(said ?? ""), ...route };
  // A reply that was streamed is not repeated in the event.
  return { status: "complete", text: String(said || storedReply(storePath, sessionId)), ...route };
}
