import { relative, sep } from "node:path";
import type { Home } from "../../home.ts";

/** Names one row of one store, such as `profiles/writer/state.db session_admissions adm-7`. */
export function rowEvidence(home: Home, path: string, table: string, row: string): string {
  return `${relative(home.root, path).replaceAll(sep, "/")} ${table} ${row}`;
}
