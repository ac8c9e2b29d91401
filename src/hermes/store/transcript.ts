import { closeSync, createReadStream, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { type JsonObject, parseObject } from "../../system/json.ts";
import type { Store } from "./connection.ts";

const charactersPerWrite = 256 * 1024;

const withoutNulls = (row: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null));

/** Writes each session and then all of its messages, compacted ones too, as JSON lines. Returns the message count. */
export function writeTranscript(store: Store, lineage: string[], path: string): number {
  const partial = `${path}.partial`;
  const descriptor = openSync(partial, "w", 0o600);
  let pending = "";
  let count = 0;
  const write = (line: JsonObject): void => {
    pending += `${JSON.stringify(line)}\n`;
    if (pending.length < charactersPerWrite) return;
    writeFileSync(descriptor, pending);
    pending = "";
  };
  const session = store.prepare<[string], JsonObject>(
    "SELECT id, title, source, parent_session_id, started_at, model FROM sessions WHERE id = ?",
  );
  // Sorting the ids alone keeps SQLite from sorting whole messages in memory.
  const messages = store.prepare<[string], JsonObject>(
    "SELECT * FROM messages WHERE id IN (SELECT id FROM messages WHERE session_id = ?) ORDER BY id",
  );
  try {
    for (const id of lineage) {
      write({ type: "session", ...session.get(id) });
      for (const row of messages.iterate(id)) {
        write({ type: "message", ...withoutNulls(row) });
        count++;
      }
    }
    writeFileSync(descriptor, pending);
    fsyncSync(descriptor);
  } catch (error) {
    rmSync(partial);
    throw error;
  } finally {
    closeSync(descriptor);
  }
  renameSync(partial, path);
  return count;
}

/** Whether the store still has every message of a transcript, with the same text. */
export async function storeHoldsTranscript(store: Store, path: string): Promise<boolean> {
  const stored = store
    .prepare<[unknown, unknown]>("SELECT content FROM messages WHERE id = ? AND session_id = ?")
    .pluck();
  const input = createReadStream(path);
  try {
    for await (const line of createInterface({ input })) {
      const { type, id, session_id, content = null } = parseObject(line);
      if (type !== "session" && JSON.stringify(stored.get(id, session_id)) !== JSON.stringify(content)) return false;
    }
    return true;
  } finally {
    input.destroy();
  }
}
