import type { Store } from "./connection.ts";
import { endingOf, isPrompt } from "./exchange.ts";
import { contentText, type MessageRow, recentMessages } from "./messages.ts";
import { isMarker, saidIn } from "./prompts.ts";

const rowsRead = 1200;

/** Hermes closes a turn that was stopped with a reply of its own. */
const isAnswer = (row: MessageRow | undefined): boolean =>
  ["answer", "pass"].includes(endingOf(row) ?? "") && !/^Operation interrupted\b/.test(contentText(row as MessageRow));

/**
 * The session's latest request, if its turn crashed, failed, was stopped or came back empty. The next prompt takes it
 * to the model again, often merged into one message. A marker is no request, and its reply answers none.
 */
export function unansweredRequest(store: Store, sessionId: string): string | null {
  const rows = recentMessages(store, sessionId, rowsRead);
  const request = rows.findLast((row) => isPrompt(row) && !isMarker(contentText(row)));
  if (!request) return null;
  const after = rows.slice(rows.indexOf(request) + 1);
  const nextPrompt = after.findIndex(isPrompt);
  const turn = nextPrompt < 0 ? after : after.slice(0, nextPrompt);
  return isAnswer(turn.findLast(({ role }) => role !== "user")) ? null : saidIn(contentText(request)).trim();
}
