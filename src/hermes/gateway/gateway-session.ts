import { notUnderstood, type RpcClient } from "./rpc.ts";
import { reachesForTool, type TurnReport } from "./stdio-session.ts";

/** A session of source `tool` on a unified gateway, which lists it nowhere. Returns its id. */
export async function createGatewayScratch(rpc: RpcClient): Promise<string> {
  const { session_id: id } = await rpc.call("session.create", { request_id: crypto.randomUUID(), source: "tool" });
  if (typeof id !== "string") throw notUnderstood("session.create");
  return id;
}

/** Runs one turn, and cancels it at the first sign of a tool. Only the logs name the route that answered. */
export async function runGatewayTurn(
  rpc: RpcClient,
  sessionId: string,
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
  return { status: outcome === "completed" ? "complete" : "error", text: String(said ?? ""), ...route };
}
