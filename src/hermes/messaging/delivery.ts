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

/** Hermes' own retries of one send are over by then. A later failure is a scheduled job's, or a notice's. */
const sendMs = 120_000;

/** The lines about a failed send name no chat, so they are taken for the reply that was ready last. */
export function loggedFailure(ofPlatform: GatewayEvent[], chatId: string | null): Delivery | null {
  const beginsSend = ({ kind }: GatewayEvent): boolean => kind === "sending" || kind === "ready";
  const index = ofPlatform.findLastIndex((event) => beginsSend(event) && event.chatId === chatId);
  const send = ofPlatform[index];
  if (!send) return null;
  const after = ofPlatform.slice(index + 1);
  const nextSend = after.findIndex(beginsSend);
  const last = after
    .slice(0, nextSend < 0 ? undefined : nextSend)
    .findLast(({ kind, at }) => (kind === "unsent" || kind === "resent") && at - send.at < sendMs);
  return last?.kind === "unsent" ? { state: "failed", at: send.at, error: last.text, evidence: last.evidence } : null;
}

/** The replies that a gateway tries to send again when it starts. */
export function countOwedReplies(store: Store): number {
  if (!hasTable(store, "delivery_obligations")) return 0;
  const sql = "SELECT count(*) FROM delivery_obligations WHERE state IN ('pending', 'attempting', 'failed')";
  return store.prepare<[], number>(sql).pluck().get() ?? 0;
}
