import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { type Write, writeWhole } from "../../system/files/whole-file.ts";
import { type JsonObject, parseObject } from "../../system/json.ts";
import type { Language } from "../../text/language.ts";
import type { Store } from "./connection.ts";
import { longText, piecesOf, unlessLong } from "./long-text.ts";
import { ReadableTranscript } from "./readable-transcript.ts";
import { columnsOf } from "./schema.ts";

function writeMessage(
  store: Store,
  columns: string[],
  values: unknown[],
  exact: Write,
  readable: ReadableTranscript,
): void {
  const row: JsonObject = { type: "message" };
  const long: string[] = [];
  for (const [index, column] of columns.entries()) {
    if (values[index] === longText) long.push(column);
    else if (values[index] !== null) row[column] = values[index];
  }
  exact(JSON.stringify(row).slice(0, -1));
  readable.beginMessage(row);
  readable.content(String(row.content ?? ""));
  for (const column of long) {
    exact(`,${JSON.stringify(column)}:"`);
    for (const piece of piecesOf(store, row.id, column)) {
      exact(JSON.stringify(piece).slice(1, -1));
      if (column === "content") readable.content(piece);
    }
    exact('"');
  }
  exact("}\n");
  readable.endMessage(long.includes("tool_calls") ? { tool_calls: longText } : row);
}

/**
 * Writes each session and then all of its messages, compacted ones too: exactly, as JSON lines, and as Markdown.
 * Returns the message count.
 */
export function writeTranscripts(
  store: Store,
  lineage: string[],
  paths: { exact: string; readable: string },
  language: Language,
): number {
  const columns = [...columnsOf(store, "messages")];
  const session = store.prepare<[string], JsonObject>(
    "SELECT id, title, source, parent_session_id, started_at, model FROM sessions WHERE id = ?",
  );
  // Sorting the ids alone keeps SQLite from sorting whole messages in memory.
  const messages = store
    .prepare<[string], unknown[]>(
      `SELECT ${columns.map(unlessLong).join(", ")} FROM messages
       WHERE id IN (SELECT id FROM messages WHERE session_id = ?) ORDER BY id`,
    )
    .raw();
  return writeWhole(paths.exact, (exact) =>
    writeWhole(paths.readable, (write) => {
      const readable = new ReadableTranscript(write, language);
      let count = 0;
      for (const id of lineage) {
        const row = { id, ...session.get(id) };
        exact(`${JSON.stringify({ type: "session", ...row })}\n`);
        readable.session(row);
        for (const values of messages.iterate(id)) {
          writeMessage(store, columns, values, exact, readable);
          count++;
        }
      }
      return count;
    }),
  );
}

/** The `message` lines of a transcript. A line that cannot be read comes as an empty object. */
export async function* messagesInTranscript(
  path: string,
  isWanted: (line: string) => boolean = () => true,
): AsyncGenerator<JsonObject> {
  const input = createReadStream(path);
  try {
    for await (const line of createInterface({ input })) {
      if (!isWanted(line)) continue;
      const row = parseObject(line);
      if (row.type !== "session") yield row;
    }
  } finally {
    input.destroy();
  }
}

/** Whether the store still has every message of a transcript, with the same text. */
export async function storeHoldsTranscript(store: Store, path: string): Promise<boolean> {
  const stored = store
    .prepare<[unknown, unknown]>("SELECT content FROM messages WHERE id = ? AND session_id = ?")
    .pluck();
  for await (const { id, session_id, content = null } of messagesInTranscript(path)) {
    if (JSON.stringify(stored.get(id, session_id)) !== JSON.stringify(content)) return false;
  }
  return true;
}
