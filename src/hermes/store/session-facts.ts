import type { Lineage } from "../rooms/room.ts";
import { readyForMessages } from "./cjk-index.ts";
import type { Store } from "./connection.ts";
import { lastMessageId } from "./effect.ts";
import { pinsProtect } from "./pruning.ts";
import { columnsOf, hasTable } from "./schema.ts";
import { unansweredRequest } from "./unanswered.ts";

/** What a plan needs to know of a session and its store. */
export interface SessionFacts {
  lastMessageId: number;
  messages: number;
  bytes: number;
  pinsProtect: boolean;
  /** The resume limit came with hidden sessions. */
  limitsResume: boolean;
  blocksSeeding: boolean;
  ownedByGateway: boolean;
  /** The request that the session ends in, as stored: redact it before showing it. */
  unanswered: string | null;
}

export function sessionFacts(store: Store, { sessionId, entryId, lineage }: Lineage): SessionFacts {
  const size = store
    .prepare<[string], { messages: number; bytes: number }>(
      `SELECT count(*) AS messages, total(octet_length(content)) AS bytes FROM messages
       WHERE session_id IN (SELECT value FROM json_each(?))`,
    )
    .get(JSON.stringify(lineage)) as { messages: number; bytes: number };
  const receipt =
    hasTable(store, "state_meta") &&
    store.prepare("SELECT 1 FROM state_meta WHERE key = ?").get(`gateway.local_policy.v1:${entryId}`);
  return {
    ...size,
    lastMessageId: lastMessageId(store, sessionId),
    pinsProtect: pinsProtect(store),
    limitsResume: columnsOf(store, "sessions").has("hidden"),
    blocksSeeding: !readyForMessages(store),
    ownedByGateway: Boolean(receipt),
    unanswered: unansweredRequest(store, sessionId),
  };
}
