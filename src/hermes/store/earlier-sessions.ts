import { prepared, type Store } from "./connection.ts";
import { retiredTitle } from "./retired-title.ts";
import { lastActivity, predecessorOf, type SessionRow, selectSessions, sessionById } from "./sessions.ts";
import { handoverClosing, handoverOpening } from "./speech.ts";

/** What lets a later note find the same sessions, the lines that the user wrote, and the texts that the user cut. */
export interface Closing {
  sessions: string[];
  editedLines: number[];
  cut: string[];
}

/** The last line of a note. */
export function closingLine({ sessions, editedLines, cut }: Closing): string {
  const cuts = cut.length > 0 ? `; cut: ${cut.join(" ")}` : "";
  return `${handoverClosing}; sessions: ${sessions.join(" ")}; edited lines: ${editedLines.join(" ")}${cuts}]`;
}

export function readClosing(note: string): Closing | null {
  const found = /; sessions: ([^;\n]*); edited lines: ([\d ]*)(?:; cut: ([\da-f ]*))?\]/.exec(
    note.slice(note.lastIndexOf(handoverClosing)),
  );
  const words = (text = ""): string[] => text.split(" ").filter(Boolean);
  return found && { sessions: words(found[1]), editedLines: words(found[2]).map(Number), cut: words(found[3]) };
}

/** The notes of ours that a session holds, compacted or not. */
export function notesIn(store: Store, sessionId: string): string[] {
  const sql = `SELECT content FROM messages WHERE session_id = ? AND role = 'user'
    AND CASE WHEN octet_length(content) < 1000000 THEN instr(content, ?) END`;
  return prepared<string>(store, sql).pluck().all(sessionId, handoverOpening).map(String);
}

/** A note of format 1 names no session. The one that it replaced was retired under the room's name. */
function retiredBefore(store: Store, successor: SessionRow, roomName: string): string[] {
  const undated = (title: string): string => title.replace(/^Retired \S+ /, "");
  const retired = selectSessions(store, "title LIKE 'Retired %' AND started_at < ?", successor.started_at)
    .filter(({ id, title }) => undated(title ?? "") === undated(retiredTitle("Retired", roomName, id)))
    .sort((a, b) => lastActivity(store, b) - lastActivity(store, a));
  return retired.slice(0, 1).map(({ id }) => id);
}

/** The lineage, and every session that a rotation, a reset or a rollback has cut off from it. */
export function wholeConversation(store: Store, lineage: string[], roomName: string): string[] {
  const wanted = new Set(lineage);
  const found: string[] = [];
  for (const id of wanted) {
    const session = sessionById(store, id);
    if (!session) continue;
    found.push(id);
    const parent = predecessorOf(store, session)?.id;
    const named = notesIn(store, id).flatMap(
      (note) => readClosing(note)?.sessions ?? (parent ? [] : retiredBefore(store, session, roomName)),
    );
    for (const earlier of [...(parent ? [parent] : []), ...named]) wanted.add(earlier);
  }
  return found;
}
