import { storageProblem } from "../../system/files/storage-problem.ts";
import { openReadOnly, type Store } from "./connection.ts";
import { hasTable } from "./schema.ts";

// These run on a connection to a store that has a backup attached as `saved`.

/** Opens a new read-only connection to `storePath`, with `backupPath` beside it. */
export function besideBackup<Result>(storePath: string, backupPath: string, compare: (store: Store) => Result): Result {
  let store: Store | undefined;
  try {
    store = openReadOnly(storePath);
    store.prepare("ATTACH ? AS saved").run(backupPath);
    return store.transaction(compare)(store);
  } catch (error) {
    throw storageProblem(error, storePath) ?? error;
  } finally {
    store?.close();
  }
}

const inSessions = "session_id IN (SELECT value FROM json_each(:sessions))";
const sameMessage = ["id", "session_id", "role", "content", "tool_calls"]
  .map((name) => `a.${name} IS b.${name}`)
  .join(" AND ");

/** How many messages one side has that the other lacks or holds changed, byte for byte. All sessions if null. */
export function countUnmatched(store: Store, side: "main" | "saved", sessions: string[] | null): number {
  const other = side === "main" ? "saved" : "main";
  const sql = `SELECT count(*) FROM ${side}.messages a WHERE ${sessions ? inSessions : "1"}
    AND NOT EXISTS (SELECT 1 FROM ${other}.messages b WHERE b.id = a.id AND ${sameMessage})`;
  const values = sessions ? [{ sessions: JSON.stringify(sessions) }] : [];
  return (
    store
      .prepare<unknown[], number>(sql)
      .pluck()
      .get(...values) ?? 0
  );
}

export function backupHasTable(store: Store, table: string): boolean {
  return store.prepare("SELECT 1 FROM saved.sqlite_master WHERE name = ?").get(table) !== undefined;
}

/** Whether the store still has every message, and every event of a room, that its backup has. */
export function holdsAllOfBackup(store: Store): boolean {
  if (backupHasTable(store, "messages") && (!hasTable(store, "messages") || countUnmatched(store, "saved", null) > 0))
    return false;
  const lostEvent = `SELECT 1 FROM saved.hosted_room_events a WHERE NOT EXISTS
    (SELECT 1 FROM main.hosted_room_events b WHERE b.room_id = a.room_id AND b.event_id = a.event_id)`;
  return !backupHasTable(store, "hosted_room_events") || store.prepare(lostEvent).get() === undefined;
}

export function countSaved(store: Store, sessions: string[]): number {
  const count = store.prepare<[object], number>(`SELECT count(*) FROM saved.messages WHERE ${inSessions}`).pluck();
  return count.get({ sessions: JSON.stringify(sessions) }) ?? 0;
}

const largestSample = 1024 * 1024;

/**
 * Searches the word index, as Hermes does, for the opening words of a few old messages.
 * Only searches that work in the backup are counted: an index can be stale, or blind to a script.
 */
export function repeatSearches(store: Store, sessions: string[]): { before: number; now: number } {
  if (!hasTable(store, "messages_fts")) return { before: 0, now: 0 };
  const scope = { sessions: JSON.stringify(sessions) };
  const visible = `${inSessions} AND (active = 1 OR compacted = 1)`;
  const samples = store
    .prepare<[object], { id: number; opening: string }>(
      `SELECT id, substr(content, 1, 200) AS opening FROM saved.messages
       WHERE ${visible} AND typeof(content) = 'text' AND octet_length(content) <= ${largestSample} AND role != 'tool' LIMIT 5`,
    )
    .all(scope);
  // Newer builds hide the original of a message that a compression carried over; its copy then answers.
  const finds = (side: string, { id, opening }: (typeof samples)[number]): boolean => {
    const words = opening.match(/[\p{L}\p{N}]+/gu)?.slice(0, 4) ?? [];
    // The CASE keeps SQLite from loading a text that is too long to be the one.
    const sql = `SELECT 1 FROM ${side}.messages m WHERE ${visible} AND id >= :id
      AND CASE WHEN octet_length(content) <= ${largestSample} THEN substr(content, 1, 200) = :opening END
      AND EXISTS (SELECT 1 FROM ${side}.messages_fts(:phrase) WHERE rowid = m.id)`;
    return store.prepare(sql).get({ ...scope, id, opening, phrase: `"${words.join(" ")}"` }) !== undefined;
  };
  const foundBefore = samples.filter((sample) => finds("saved", sample));
  return { before: foundBefore.length, now: foundBefore.filter((sample) => finds("main", sample)).length };
}
