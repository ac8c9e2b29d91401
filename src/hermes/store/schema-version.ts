import type { Store } from "./connection.ts";
import { hasTable } from "./schema.ts";

/** Tells which build last migrated the store. It does not tell which columns there are. Zero where it is unknown. */
export function schemaVersionOf(store: Store): number {
  if (!hasTable(store, "schema_version")) return 0;
  return Number(store.prepare("SELECT max(version) FROM schema_version").pluck().get()) || 0;
}
