import type { Store } from "./connection.ts";
import { columnsOf, selectList } from "./schema.ts";

export type Columns = Record<string, string | number | null>;

/** Those of the named columns of a session that this store has. */
export function readColumns(store: Store, id: string, names: string[]): Columns {
  const sql = `SELECT ${selectList(store, "sessions", names)} FROM sessions WHERE id = ?`;
  return store.prepare<[string], Columns>(sql).get(id) ?? {};
}

/** Names may come from a journal on disk, so only real columns reach the SQL. */
export function writeColumns(store: Store, id: string, values: Columns): void {
  const names = Object.keys(values).filter((name) => columnsOf(store, "sessions").has(name));
  if (names.length === 0) return;
  const sql = `UPDATE sessions SET ${names.map((name) => `${name} = ?`).join(", ")} WHERE id = ?`;
  store.prepare(sql).run(...names.map((name) => values[name]), id);
}

/** Puts back each column that still holds what we wrote; what someone has changed since is theirs. */
export function revertColumns(store: Store, id: string, before: Columns, after: Columns): void {
  const now = readColumns(store, id, Object.keys(after));
  writeColumns(store, id, Object.fromEntries(Object.entries(before).filter(([name]) => now[name] === after[name])));
}
