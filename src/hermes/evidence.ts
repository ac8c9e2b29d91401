import { relative, sep } from "node:path";
import type { Home } from "./home.ts";

/** Relative to the home, with forward slashes on every system. */
export function pathInHome(home: Home, path: string): string {
  return relative(home.root, path).replaceAll(sep, "/");
}

/** Names one row of one store, such as `profiles/writer/state.db session_admissions adm-7`. */
export function rowEvidence(home: Home, path: string, table: string, row: string): string {
  return `${pathInHome(home, path)} ${table} ${row}`;
}
