import { Problem } from "../../system/problem.ts";
import { storeProblemText } from "../../text/catalog.ts";
import { prepared, type Store } from "./connection.ts";

// Hermes adds columns and tables without a version bump, so features are detected and never inferred.
const knownColumns = new WeakMap<Store, Map<string, Set<string>>>();

/** The columns of a table; empty where there is no such table. */
export function columnsOf(store: Store, table: string): Set<string> {
  const tables = knownColumns.getOrInsertComputed(store, () => new Map());
  return tables.getOrInsertComputed(
    table,
    () => new Set(store.prepare<[string], string>("SELECT name FROM pragma_table_info(?)").pluck().all(table)),
  );
}

export function hasTable(store: Store, table: string): boolean {
  return prepared(store, "SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = ?").get(table) !== undefined;
}

/** A SELECT list of those `wanted` columns that this store has. */
export function selectList(store: Store, table: string, wanted: readonly string[]): string {
  const columns = columnsOf(store, table);
  return wanted.filter((column) => columns.has(column)).join(", ");
}

const requiredColumns = {
  sessions: ["id", "source", "title", "parent_session_id", "started_at", "ended_at", "end_reason", "model_config"],
  messages: ["id", "session_id", "role", "content", "tool_calls", "timestamp", "active", "compacted"],
};

/** Tables that a command such as `hermes send` makes without setting up the rest of the store. */
const sideTables = ["async_delegations", "delivery_obligations"];

/** The file exists, but its Bot has never had a session. */
export function isUnused(store: Store): boolean {
  if (columnsOf(store, "sessions").size > 0) return false;
  const tables = store.prepare<[], string>("SELECT name FROM sqlite_master WHERE type = 'table'").pluck().all();
  return tables.length > 0 && tables.every((name) => sideTables.includes(name));
}

export function assertSessionStore(store: Store): void {
  for (const [table, columns] of Object.entries(requiredColumns)) {
    const missing = columns.find((column) => !columnsOf(store, table).has(column));
    if (missing) {
      const text = storeProblemText.unknownLayout({ path: store.name, missing: `${table}.${missing}` });
      throw new Problem("refused", "store_unknown", text);
    }
  }
}

/** Inserts a row, leaving out the values for which this store has no column. */
export function insertRow(store: Store, table: string, row: Record<string, unknown>): number {
  const columns = Object.keys(row).filter((column) => row[column] !== undefined && columnsOf(store, table).has(column));
  const sql = `INSERT INTO ${table} (${columns.join(", ")}) VALUES (${columns.map(() => "?").join(", ")})`;
  return Number(prepared(store, sql).run(columns.map((column) => row[column])).lastInsertRowid);
}

/** Tells which build last migrated the store. It does not tell which columns there are. Zero where it is unknown. */
export function schemaVersionOf(store: Store): number {
  if (!hasTable(store, "schema_version")) return 0;
  return Number(store.prepare("SELECT max(version) FROM schema_version").pluck().get()) || 0;
}
