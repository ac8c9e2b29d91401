import { errorCode, Problem } from "../../system/problem.ts";
import { gatewayConnectionText } from "../../text/catalog.ts";
import { RpcClient } from "./rpc.ts";

export interface SocketAddress {
  /** May carry a token, as `protocols` may carry a ticket: neither goes into a message. */
  url: URL;
  protocols: string[];
}

export function assertLoopback(url: URL): void {
  if (!/^(127(\.\d+){3}|localhost|\[::1\])$/.test(url.hostname)) {
    throw new Problem("refused", "not_loopback", gatewayConnectionText.notLoopback({ host: url.hostname }));
  }
}

/** Talks to a Hermes on this machine. A connection that fails or drops is a `connection_lost` Problem. */
export async function withSocket<Result>(
  { url, protocols }: SocketAddress,
  signal: AbortSignal,
  use: (rpc: RpcClient) => Promise<Result>,
): Promise<Result> {
  assertLoopback(url);
  const { WebSocket } = await import("ws");
  const socket = new WebSocket(url, protocols, { maxPayload: 16 * 1024 * 1024 });
  const rpc = new RpcClient((frame) => socket.send(frame), signal);
  const lost = (detail: string): void =>
    rpc.close(new Problem("failed", "connection_lost", gatewayConnectionText.connectionLost({ detail })));
  socket.on("message", (frame) => rpc.receive(String(frame)));
  socket.on("unexpected-response", (_, response) => lost(`HTTP ${response.statusCode}`));
  socket.on("error", (error) => lost(errorCode(error) || "WebSocket"));
  socket.on("close", (code) => lost(`WebSocket ${code}`));
  try {
    await rpc.nextEvent((event) => event.type === "gateway.ready", 30);
    return await use(rpc);
  } finally {
    // A polite close would wait for a peer that may be hung.
    socket.terminate();
  }
}
