import type { Store } from "../store/connection.ts";
import { hasTable } from "../store/schema.ts";
import type { GatewayEvent } from "./gateway-lines.ts";

/** What became of the latest reply in a chat. */
export interface Delivery {
  state: "delivered" | "sending" | "failed";
  at: number;
  error: string | null;
  evidence: string;
}

/** Hermes prunes its ledger to this many rows. */
const ledgerLimit = 500;

/** By routing key. Streamed replies and answers to commands never enter the ledger. */
export function readLedger(store: Store, storeName: string): Map<string, Delivery> {
  if (!hasTable(store, "delivery_obligations")) return new Map();
  const rows = store
    .prepare<[number], { row: number; key: string; state: string; at: number; error: string | null }>(
      `SELECT rowid AS row, session_key AS key, state, created_at * 1000 AS at, last_error AS error
       FROM delivery_obligations ORDER BY created_at DESC LIMIT ?`,
    )
    .all(ledgerLimit);
  return new Map(
    rows.reverse().map(({ row, key, state, at, error }) => [
      key,
      {
        state: state === "delivered" ? state : state === "pending" || state === "attempting" ? "sending" : "failed",
        at,
        error,
        evidence: `${storeName} delivery_obligations ${row}`,
      },
    ]),
  );
}

/** The line that gives up on a reply names no chat, so it is taken for the send that began last. */
export function loggedFailure(ofPlatform: GatewayEvent[], chatId: string | null): Delivery | null {
  const index = ofPlatform.findLastIndex((event) => event.kind === "sending" && event.chatId === chatId);
  const next = ofPlatform.find(({ kind }, at) => at > index && (kind === "sending" || kind === "unsent"));
  const send = ofPlatform[index];
  return send && next?.kind === "unsent"
    ? { state: "failed", at: send.at, error: next.text, evidence: next.evidence }
    : null;
}
