import { type Columns, readColumns, writeColumns } from "./columns.ts";
import type { Store } from "./connection.ts";
import { type Effect, lastMessageId } from "./effect.ts";
import { contentText, selectMessages, summaryIn } from "./messages.ts";
import { foldBack } from "./rotation.ts";
import { tipIdOf } from "./sessions.ts";
import { estimateTokens } from "./size.ts";
import { isCompressionInForce } from "./undo-obstacles.ts";

export interface Compression {
  kind: "compression";
  sessionId: string;
  before: Columns;
  tokens: number;
  lastMessageId: number;
  activeIds: number[];
}

// `compression_failure_error` is left out: a provider's error can quote a key, and this goes into the journal.
const restoredColumns = [
  ...["title", "ended_at", "end_reason", "tool_call_count", "compression_failure_cooldown_until"],
  ...["compression_fallback_streak", "compression_ineffective_count", "compression_overload_streak"],
  "compression_recovery_deadline",
];

function activeIds(store: Store, sessionId: string): number[] {
  const sql = "SELECT id FROM messages WHERE session_id = ? AND active = 1 ORDER BY id";
  return store.prepare<[string], number>(sql).pluck().all(sessionId);
}

/** The state to come back to, taken before Hermes compresses. */
export function beforeCompression(store: Store, sessionId: string): Compression {
  return {
    kind: "compression",
    sessionId,
    before: readColumns(store, sessionId, restoredColumns),
    tokens: estimateTokens(store, sessionId),
    lastMessageId: lastMessageId(store, sessionId),
    activeIds: activeIds(store, sessionId),
  };
}

/** What the store shows of a compression, when nothing else can have written to the session. */
export function inspectCompression(store: Store, compression: Compression): Effect {
  const sessionId = tipIdOf(store, compression.sessionId) ?? compression.sessionId;
  const addedThrough = lastMessageId(store, compression.sessionId);
  if (sessionId === compression.sessionId && addedThrough === compression.lastMessageId) return { applied: false };
  return { applied: true, sessionId, addedThrough, lastMessageId: lastMessageId(store, sessionId) };
}

/** Hermes reports success even when the summariser failed and a mechanical stub took the summary's place. */
export function lostDetail(store: Store, compression: Compression, result: Effect): boolean {
  const streak = "compression_fallback_streak";
  const sessionId = result.sessionId ?? compression.sessionId;
  if (Number(readColumns(store, sessionId, [streak])[streak]) > Number(compression.before[streak])) return true;
  const stubs = "session_id = ? AND id > ? AND instr(content, 'deterministic fallback')";
  return selectMessages(store, stubs, sessionId, compression.lastMessageId).some((row) =>
    summaryIn(contentText(row))?.includes("deterministic fallback"),
  );
}

/**
 * Older stores re-index a message on any update, which fails for multimodal rows across SQLite versions and
 * for a CJK index. The flags are in no index, so those triggers stand aside within our transaction.
 */
function withoutReindexing(store: Store, update: () => void): void {
  const triggers = store
    .prepare<[], { name: string; sql: string }>(
      "SELECT name, sql FROM sqlite_master WHERE type = 'trigger' AND name GLOB 'messages_fts*_update'",
    )
    .all()
    .filter(({ name, sql }) => /^\w+$/.test(name) && !/\b(active|compacted)\b/.test(sql));
  for (const { name } of triggers) store.exec(`DROP TRIGGER ${name}`);
  update();
  for (const { sql } of triggers) store.prepare(sql).run();
}

/** Safe to repeat. Rows written after the compression stay active. */
export function undoCompression(store: Store, compression: Compression, result: Effect, name: string): void {
  if (!isCompressionInForce(store, compression, result)) return;
  const { sessionId, before } = compression;
  if (result.sessionId && result.sessionId !== sessionId) foldBack(store, sessionId, result.sessionId, name);
  withoutReindexing(store, () => {
    store
      .prepare("UPDATE messages SET active = 0, compacted = 0 WHERE session_id = ? AND id > ? AND id <= ?")
      .run(sessionId, compression.lastMessageId, result.addedThrough);
    store
      .prepare("UPDATE messages SET active = 1, compacted = 0 WHERE id IN (SELECT value FROM json_each(?))")
      .run(JSON.stringify(compression.activeIds));
  });
  const { title, ended_at, end_reason, ...counters } = before;
  const hadFailed = Boolean(counters.compression_failure_cooldown_until);
  writeColumns(store, sessionId, {
    ...(result.sessionId === sessionId ? counters : before),
    ...(!hadFailed && { compression_failure_error: null }),
    message_count: activeIds(store, sessionId).length,
  });
}
