import type { Store } from "./connection.ts";
import { readClosing } from "./earlier-sessions.ts";
import { endingOf, isPrompt } from "./exchange.ts";
import { handoverOpening } from "./handover-sources.ts";
import { contentText, type MessageRow, recentMessages } from "./messages.ts";
import { isMarker, privateTurnOpening, saidIn } from "./prompts.ts";

const rowsRead = 1200;

/** Hermes closes a turn that was stopped with a reply of its own. */
const isAnswer = (row: MessageRow | undefined): boolean =>
  ["answer", "pass"].includes(endingOf(row) ?? "") && !/^Operation interrupted\b/.test(contentText(row as MessageRow));

const isRequest = (row: MessageRow): boolean => isPrompt(row) && !isMarker(contentText(row));

/** A note that was posted in a room is not one of these: it leaves unanswered requests out. */
function quotesEarlierSession(row: MessageRow): boolean {
  const text = contentText(row);
  const isOurs = text.startsWith(handoverOpening) || text.startsWith(privateTurnOpening);
  return row.role === "user" && isOurs && text.includes(handoverOpening);
}

function unansweredIn(rows: MessageRow[]): string | null {
  const request = rows.findLast(isRequest);
  if (!request) return null;
  const after = rows.slice(rows.indexOf(request) + 1);
  const nextPrompt = after.findIndex(isPrompt);
  const turn = nextPrompt < 0 ? after : after.slice(0, nextPrompt);
  return isAnswer(turn.findLast(({ role }) => role !== "user")) ? null : saidIn(contentText(request)).trim();
}

/**
 * The session's latest request, if its turn crashed, failed, was stopped or came back empty. The next prompt takes it
 * to the model again, often merged into one message. A marker is no request, and its reply answers none.
 */
export function unansweredRequest(store: Store, sessionId: string): string | null {
  return unansweredIn(recentMessages(store, sessionId, rowsRead));
}

/** `text` is null where a handover note quotes a session that cannot be found, and so may hold a request. */
export interface OpenRequest {
  text: string | null;
}

/** As `unansweredRequest`. A session that has had no request yet answers for the one that its handover note quotes. */
export function requestWithinReach(
  store: Store,
  sessionId: string,
  replacedBy: (successorId: string) => string | undefined,
  quotedAt = Infinity,
): OpenRequest | null {
  // What was said in a retired session after the note was written does not change the note.
  const rows = recentMessages(store, sessionId, rowsRead).filter(({ id }) => id < quotedAt);
  if (rows.length === 0 && quotedAt < Infinity) return { text: null };
  const note = rows.some(isRequest) ? undefined : rows.find(quotesEarlierSession);
  // A rollback's note quotes the sessions that it undid, and the last of them may end in a request.
  const undone = rows
    .slice(rows.findLastIndex(isRequest) + 1)
    .filter((row) => row !== note && quotesEarlierSession(row))
    .flatMap((row) => readClosing(contentText(row))?.sessions.at(-1) ?? []);
  for (const id of undone) {
    const said = recentMessages(store, id, rowsRead);
    const text = unansweredIn(said);
    if (text !== null || said.length === 0) return { text };
  }
  if (!note) {
    const text = unansweredIn(rows);
    return text === null ? null : { text };
  }
  const replaced = replacedBy(sessionId);
  return replaced === undefined ? { text: null } : requestWithinReach(store, replaced, replacedBy, note.id);
}
