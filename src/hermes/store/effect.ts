import type { Store } from "./connection.ts";

/** What a store shows of a change to a session. */
export interface Effect {
  applied: boolean;
  /** The session that takes the member's prompts after the change, and that session's newest message. */
  sessionId?: string;
  lastMessageId?: number;
  /** The last row that a compression added to the session that it compressed. */
  addedThrough?: number;
}

export function lastMessageId(store: Store, sessionId: string): number {
  const sql = "SELECT coalesce(max(id), 0) FROM messages WHERE session_id = ?";
  return store.prepare<[string], number>(sql).pluck().get(sessionId) ?? 0;
}
