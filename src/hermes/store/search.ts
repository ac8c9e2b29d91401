import { hasAll, literalPart, type SearchWord } from "../../text/search-words.ts";
import { parseTitle, retiredWords, titlePrefix } from "../rooms/titles.ts";
import { prepared, type Store } from "./connection.ts";
import { contentText, type MessageRow, timeOf, withoutSummary } from "./messages.ts";
import { privateTurnOpening, saidIn } from "./prompts.ts";
import { retiredTitle } from "./retired-title.ts";
import { candidateIds } from "./search-index.ts";
import { descendantsOf, lineageOf, rootFinder, selectSessions } from "./sessions.ts";
import { handoverOpening } from "./speech.ts";

export type SaidRow = Pick<MessageRow, "id" | "session_id" | "role" | "content" | "timestamp" | "active">;

export interface Hit {
  sessionId: string;
  /** Epoch milliseconds; null for a damaged timestamp. */
  at: number | null;
  role: string;
  text: string;
}

/** The message, if the user or the Bot said all the words in it. Summaries and handovers only repeat what was said. */
export function hitIn(row: SaidRow, words: SearchWord[]): Hit | null {
  if (row.role !== "user" && row.role !== "assistant") return null;
  const whole = contentText(row);
  if (!hasAll(words, whole) || whole.startsWith(privateTurnOpening)) return null;
  const [said = ""] = withoutSummary(whole).split(handoverOpening, 1);
  const text = (/^\[(Group chat|Discussion): /.test(said) ? saidIn(said) : said).trim();
  return hasAll(words, text) ? { sessionId: row.session_id, at: timeOf(row) || null, role: row.role, text } : null;
}

/** Last stored first. `sessions` is null for all of them. */
function rowsToRead(store: Store, words: SearchWord[], sessions: string[] | null): Iterable<SaidRow> {
  const ids = candidateIds(store, words);
  const literal = literalPart(words);
  const conditions = [
    ids && "id IN (SELECT value FROM json_each(:ids))",
    // The plus keeps SQLite from going by session, and then sorting whole messages.
    sessions && "+session_id IN (SELECT value FROM json_each(:sessions))",
    "role IN ('user', 'assistant')",
    // A message with an image begins with a NUL, and has its Chinese escaped.
    literal && "(instr(content, :literal) OR content < char(1))",
  ];
  const sql = `SELECT id, session_id, role, content, timestamp, active FROM messages
    WHERE ${conditions.filter(Boolean).join(" AND ")} ORDER BY id DESC`;
  return store.prepare<[object], SaidRow>(sql).iterate({ ids, literal, sessions: JSON.stringify(sessions) });
}

/** Up to `limit` messages. One that compression has copied comes once, as its original. */
export function searchStore(store: Store, words: SearchWord[], sessions: string[] | null, limit: number): Hit[] {
  const rootOf = rootFinder(store);
  const found: { hit: Hit; root: string; active: boolean }[] = [];
  for (const row of rowsToRead(store, words, sessions)) {
    const hit = hitIn(row, words);
    if (!hit) continue;
    const next = { hit, root: rootOf(hit.sessionId)?.id ?? hit.sessionId, active: row.active === 1 };
    // A copy never stands beside its original in what the model sees, so two that do were really said twice.
    const copy = found.findIndex(
      ({ hit: other, root, active }) =>
        root === next.root &&
        other.role === hit.role &&
        other.text === hit.text &&
        !(active && next.active && other.sessionId === hit.sessionId),
    );
    if (copy >= 0) found[copy] = next;
    else if (found.push(next) >= limit) break;
  }
  return found.map(({ hit }) => hit);
}

export function holdsMessage(store: Store, { id, session_id, content }: SaidRow): boolean {
  const sql = "SELECT 1 FROM messages WHERE id = ? AND session_id = ? AND content = ?";
  return prepared(store, sql).get(id, session_id, String(content)) !== undefined;
}

/** Every session that a title ties to the room, of any thread and retired ones too, with its whole lineage. */
export function sessionsOfRoom(store: Store, room: { id: string; name: string }): string[] {
  const isRoom = (label: string): boolean => label === room.id || label === room.name;
  const afterDate = (title: string): string => title.split(" ").slice(2).join(" ");
  const titled = selectSessions(store, "title IS NOT NULL").filter(({ id, title }) => {
    if (title?.startsWith(titlePrefix)) return isRoom(parseTitle(title, isRoom).label);
    const word = retiredWords.find((each) => title?.startsWith(`${each} `));
    return word && afterDate(title ?? "") === afterDate(retiredTitle(word, room.name, id));
  });
  return titled.flatMap((row) => [...lineageOf(store, row), ...descendantsOf(store, row)]).map(({ id }) => id);
}
