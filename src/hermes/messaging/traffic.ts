import type { GatewayEvent } from "./gateway-lines.ts";

/** The latest message that came in from a chat. */
export interface Arrival {
  at: number;
  /** `refused`: its sender is not allowed. `received`: the adapter has it. `inbound`: so has the gateway. */
  stage: "refused" | "received" | "inbound" | "ready";
  /** The gateway replied by itself, with no call to the model. */
  unserved: boolean;
  /** The refusal, or the first error that followed. */
  error: string | null;
  evidence: string;
}

export interface Address {
  platform: string;
  chatId: string | null;
  key: string | null;
}

export function isArrival(event: GatewayEvent): boolean {
  return event.kind === "received" || event.kind === "inbound" || event.kind === "refused";
}

/** `events` are those of the chat's platform, and the errors that name none. */
export function latestArrival(events: GatewayEvent[], { chatId, key }: Address): Arrival | null {
  const isOurs = (event: GatewayEvent): boolean =>
    event.key && key ? event.key === key : event.chatId !== null && event.chatId === chatId;
  const index = events.findLastIndex((event) => isArrival(event) && isOurs(event));
  const arrival = events[index];
  if (!arrival) return null;
  const after = events.slice(index + 1);
  const ready = arrival.kind === "refused" ? null : after.findLast((event) => event.kind === "ready" && isOurs(event));
  const error = after.find(({ kind, at }) => kind === "error" && at - arrival.at < 60_000);
  return {
    at: arrival.at,
    stage: ready ? "ready" : (arrival.kind as Arrival["stage"]),
    unserved: ready?.unserved ?? false,
    error: arrival.text || (error?.text ?? null),
    evidence: arrival.evidence,
  };
}
