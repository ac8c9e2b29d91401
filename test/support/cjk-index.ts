import { execFileSync } from "node:child_process";
import { join } from "node:path";
import fs from "fs-extra";
import { searchIndex } from "../../src/demo/store-schema.ts";
import type { Store } from "../../src/hermes/store/connection.ts";

/** Adds a CJK index as it looks to a process without Hermes' tokenizer. No message can be added afterwards. */
export function addCjkIndex(store: Store): void {
  store.exec(searchIndex("messages_fts_cjk", "unicode61"));
  store.unsafeMode(true);
  store.pragma("writable_schema = ON");
  store.exec(
    "UPDATE sqlite_master SET sql = replace(sql, 'unicode61', 'cjk_unicode61') WHERE name = 'messages_fts_cjk'",
  );
}

const tokenizerSource = `#include "sqlite3ext.h"
SQLITE_EXTENSION_INIT1
int sqlite3_ftscjk_init(sqlite3 *db, char **error, const sqlite3_api_routines *routines) {
  SQLITE_EXTENSION_INIT2(routines);
  fts5_api *fts = 0; sqlite3_stmt *query; void *data; fts5_tokenizer plain;
  sqlite3_prepare_v2(db, "SELECT fts5(?)", -1, &query, 0);
  sqlite3_bind_pointer(query, 1, &fts, "fts5_api_ptr", 0);
  sqlite3_step(query);
  sqlite3_finalize(query);
  fts->xFindTokenizer(fts, "unicode61", &data, &plain);
  return fts->xCreateTokenizer(fts, "cjk_unicode61", data, &plain, 0);
}`;

/** Builds a stand-in for Hermes' tokenizer, with its file name and entry point: SQLite's own, under the CJK one's name. */
export function addCjkTokenizer(profileDir: string): void {
  const headers = join(import.meta.dirname, "../../node_modules/better-sqlite3/deps/sqlite3");
  const output = join(profileDir, "lib", "libfts5_cjk.so");
  fs.ensureDirSync(join(profileDir, "lib"));
  execFileSync("cc", ["-shared", "-fPIC", "-I", headers, "-o", output, "-x", "c", "-"], { input: tokenizerSource });
}
