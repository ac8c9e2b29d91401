import type { Compression } from "./compression.ts";
import type { Store } from "./connection.ts";
import { type Effect, lastMessageId } from "./effect.ts";
import { contentText, type MessageRow, selectMessages, summaryIn } from "./messages.ts";
import { sessionById, tipIdOf } from "./sessions.ts";

// A compression writes its rows in one transaction. Those that it carries over keep their old timestamps, also where
// it has shortened them or merged its summary into them, so neither their text nor their age can tell them from a turn.

/** The user rows that a compression makes up: a restated request, the task list, and a stand-in for a prompt. */
const madeUp =
  /^(?:\[STILL IN PROGRESS|\[Your active task list was preserved|Continue from the compressed conversation)/;

/** A summary with nobody's message merged into it. */
function isBareSummary(text: string): boolean {
  const after = /--- END OF CONTEXT SUMMARY[^\n]*\s*(.*)/s.exec(text)?.[1] ?? "";
  return text.startsWith("[CONTEXT") && summaryIn(text) !== null && (after === "" || madeUp.test(after));
}

interface Reading {
  /** Someone has written it since the compression was asked for. */
  isPrompt(row: MessageRow): boolean;
  /** Not an earlier summary that was carried over. */
  isNewSummary(row: MessageRow): boolean;
}

function readingOf(store: Store, { sessionId, lastMessageId: lastOld }: Compression): Reading {
  const originals = (row: MessageRow): MessageRow[] =>
    selectMessages(store, "session_id = ? AND timestamp = ? AND id <= ?", sessionId, row.timestamp, lastOld);
  return {
    isPrompt(row) {
      const text = contentText(row);
      return row.role === "user" && !madeUp.test(text) && !isBareSummary(text) && originals(row).length === 0;
    },
    isNewSummary(row) {
      const summary = summaryIn(contentText(row));
      return summary !== null && !originals(row).some((old) => summaryIn(contentText(old)) === summary);
    },
  };
}

/** The last of the leading rows that one compression wrote. Undefined if they do not begin with a compression. */
function lastRowOfCompression(rows: MessageRow[], { isPrompt, isNewSummary }: Reading): number | undefined {
  // Whatever rewrites the context later sets these rows aside, and its own active ones follow them.
  const end = rows.findIndex((row, index) => isPrompt(row) || (row.active === 1 && rows[index - 1]?.active === 0));
  const leading = end < 0 ? rows : rows.slice(0, end);
  return leading.some(isNewSummary) ? leading.at(-1)?.id : undefined;
}

/** The session that a compression of `sessionId` began, if it was not made in place. */
function childOf(store: Store, sessionId: string): string | undefined {
  let row = sessionById(store, tipIdOf(store, sessionId) ?? sessionId);
  if (row?.id === sessionId) return undefined;
  while (row?.parent_session_id && row.parent_session_id !== sessionId) row = sessionById(store, row.parent_session_id);
  return row?.id;
}

/** What the store shows of a compression that turns, or Hermes' own upkeep, may have followed. Those are not ours. */
export function inspectCutOffCompression(store: Store, compression: Compression): Effect {
  const { sessionId, lastMessageId: lastOld } = compression;
  const reading = readingOf(store, compression);
  const newRowsOf = (id: string): MessageRow[] =>
    selectMessages(store, "session_id = ? AND id > ? ORDER BY id", id, lastOld);
  const newRows = newRowsOf(sessionId);
  const inPlace = lastRowOfCompression(newRows, reading);
  // A message can quote a summary; only a compression sets the earlier rows aside.
  const setAside = "id IN (SELECT value FROM json_each(?)) AND active = 0 LIMIT 1";
  if (inPlace && selectMessages(store, setAside, JSON.stringify(compression.activeIds)).length > 0) {
    return { applied: true, sessionId, addedThrough: inPlace, lastMessageId: inPlace };
  }
  const child = newRows.some(reading.isPrompt) ? undefined : childOf(store, sessionId);
  const inChild = child && lastRowOfCompression(newRowsOf(child), reading);
  if (!child || !inChild) return { applied: false };
  return { applied: true, sessionId: child, addedThrough: lastMessageId(store, sessionId), lastMessageId: inChild };
}
