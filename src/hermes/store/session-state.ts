import { parseObject, valueAt } from "../../system/json.ts";
import { prepared, type Store } from "./connection.ts";
import { type Exchange, endingOf, isPrompt, latestExchange } from "./exchange.ts";
import { holderIsDead, type Lease, leaseTables } from "./holders.ts";
import { contentText, type MessageRow, selectMessages, skimRecentMessages, summaryIn, timeOf } from "./messages.ts";
import { hasTable } from "./schema.ts";
import { type SessionRow, sessionById } from "./sessions.ts";
import { type MessageSize, messageSizes } from "./size.ts";

/** What the store says of the session that now receives a conversation's messages. Times are epoch milliseconds. */
export interface SessionState {
  row: SessionRow;
  evidence: string;
  exchange: Exchange | null;
  promptsAt: number[];
  storedAt: number[];
  /** Replies among the recent rows; and whether any of those rows is an assistant message with nothing in it. */
  replies: number;
  hasEmptyReply: boolean;
  sizes: MessageSize[];
  /** The provider's own count for the last call, which later builds keep, plus what came after. */
  anchoredTokens: number | null;
  /** The time of the newest row that a compression set aside, and of its summary. Null if none is in force. */
  compaction: { through: number; summaryAt: number | null } | null;
  /** Rows were set aside while older ones stay active: a rewind, or a compression undone. */
  rewound: boolean;
  /** An unexpired turn lease or compression lock, whose holder may be alive. */
  lease: { since: number; evidence: string } | null;
  /** The process that took the latest turn died in the middle of it. */
  cutOff: boolean;
}

export const recentRows = 60;
const longTurnRows = 1200;
/** A summary comes right after the few opening messages that Hermes keeps. */
const openingRows = 8;

function anchoredTokens(row: SessionRow, sizes: MessageSize[]): number | null {
  const anchor = parseObject(row.model_config)._usage_anchor;
  const [prompt = 0, completion = 0, base = 0] = ["prompt_tokens", "completion_tokens", "base_count"].map(
    (key) => Number(valueAt(anchor, key)) || 0,
  );
  if (prompt <= 0 || base > sizes.length) return null;
  const since = sizes.slice(sizes[base]?.role === "assistant" ? base + 1 : base);
  return since.reduce((sum, message) => sum + message.tokens, prompt + completion);
}

function compactionOf(store: Store, id: string, sizes: MessageSize[]): Pick<SessionState, "compaction" | "rewound"> {
  const inactive = prepared<{ id: number | null; timestamp: number }>(
    store,
    "SELECT max(id) AS id, max(timestamp) AS timestamp FROM messages WHERE session_id = ? AND active = 0",
  ).get(id);
  const rewound = (inactive?.id ?? 0) > (sizes[0]?.id ?? Number.POSITIVE_INFINITY);
  if (!inactive?.id || rewound) return { compaction: null, rewound };
  const openingIds = JSON.stringify(sizes.slice(0, openingRows).map((message) => message.id));
  const opening = selectMessages(store, "id IN (SELECT value FROM json_each(?))", openingIds);
  const summary = opening.findLast((row) => summaryIn(contentText(row)) !== null);
  return { compaction: { through: timeOf(inactive), summaryAt: summary ? timeOf(summary) : null }, rewound };
}

function leaseOn(
  store: Store,
  lineage: string[],
  storeName: string,
  promptAt: number,
): Pick<SessionState, "lease" | "cutOff"> {
  const places = [
    [leaseTables.turn, "conversation_id", lineage[0]],
    [leaseTables.compression, "session_id", lineage.at(-1)],
  ] as const;
  let cutOff = false;
  for (const [table, key, id] of places) {
    if (!hasTable(store, table)) continue;
    const lease = prepared<Lease>(store, `SELECT * FROM ${table} WHERE ${key} = ?`).get(id);
    if (!lease) continue;
    const endsAt = lease.expires_at * 1000;
    if (holderIsDead(lease)) cutOff ||= table === leaseTables.turn && promptAt < endsAt;
    else if (endsAt > Date.now()) {
      const since = (lease.acquired_at ?? 0) * 1000;
      return { lease: { since, evidence: `${storeName}, ${table} row ${id}` }, cutOff: false };
    }
  }
  return { lease: null, cutOff };
}

function rowsOfLatestTurn(store: Store, id: string): MessageRow[] {
  const rows = skimRecentMessages(store, id, recentRows);
  return rows.length < recentRows || rows.some(isPrompt) ? rows : skimRecentMessages(store, id, longTurnRows);
}

/** Null where the room names a session that has no row yet. */
export function readSessionState(store: Store, id: string, lineage: string[], storeName: string): SessionState | null {
  const row = sessionById(store, id);
  if (!row) return null;
  const rows = rowsOfLatestTurn(store, id);
  const promptsAt = rows.filter(isPrompt).map(timeOf);
  const endings = rows.map(endingOf);
  const sizes = messageSizes(store, id).sort((a, b) => a.id - b.id);
  return {
    row,
    evidence: `${storeName}, sessions row ${id}`,
    exchange: latestExchange(rows, storeName),
    promptsAt,
    storedAt: rows.map(timeOf),
    replies: endings.filter((ending) => ending === "answer" || ending === "pass").length,
    hasEmptyReply: endings.includes("empty"),
    sizes,
    anchoredTokens: anchoredTokens(row, sizes),
    ...compactionOf(store, id, sizes),
    ...leaseOn(store, lineage, storeName, Math.max(0, ...promptsAt)),
  };
}
