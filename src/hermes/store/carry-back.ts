import { readyForMessages } from "./cjk-index.ts";
import type { Store } from "./connection.ts";
import { notesIn, readClosing } from "./earlier-sessions.ts";
import type { Rotation } from "./rotation.ts";
import { insertRow } from "./schema.ts";
import { descendantsOf, lineageOf, sessionById } from "./sessions.ts";
import { unansweredRequest } from "./unanswered.ts";

/** The sessions that took prompts after a rotation. Empty once the old session has been told of them. */
export function sessionsSince(store: Store, { sessionId, successorId }: Rotation): string[] {
  const [old, successor] = [sessionById(store, sessionId), sessionById(store, successorId)];
  const told = notesIn(store, sessionId).some((note) => readClosing(note)?.sessions.includes(successorId));
  if (!old || !successor || told) return [];
  const chain = descendantsOf(store, successor).map(({ id }) => id);
  // An undo that was cut off has already put them at the head of the old lineage.
  const earlier = new Set(
    lineageOf(store, old)
      .filter((row) => row.started_at < successor.started_at)
      .map(({ id }) => id),
  );
  return chain.filter((id) => !earlier.has(id));
}

/** A store that takes no message from us is left as it is. */
export function appendNote(store: Store, sessionId: string, note: string, acknowledgement: string): void {
  if (!readyForMessages(store)) return;
  // A reply of ours would make a request that is still open look answered.
  const texts = unansweredRequest(store, sessionId) === null ? [note, acknowledgement] : [note];
  for (const [index, content] of texts.entries()) {
    const role = index === 0 ? "user" : "assistant";
    insertRow(store, "messages", { session_id: sessionId, role, content, timestamp: Date.now() / 1000 });
  }
  store.prepare("UPDATE sessions SET message_count = message_count + ? WHERE id = ?").run(texts.length, sessionId);
}
