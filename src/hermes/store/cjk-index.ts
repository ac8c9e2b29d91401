import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Store } from "./connection.ts";

/**
 * Whether this connection can add messages. A CJK index takes them only through Hermes' tokenizer, a SQLite extension
 * that lies beside the store, so this loads it. Where Hermes itself cannot load it, it drops the index's triggers.
 */
export function readyForMessages(store: Store): boolean {
  if (!store.prepare("SELECT 1 FROM sqlite_master WHERE name = 'messages_fts_cjk_insert'").get()) return true;
  const path = join(dirname(store.name), "lib", "libfts5_cjk.so");
  try {
    const { uid } = statSync(path);
    // Another user's code must not run with our rights.
    if (uid !== (process.geteuid?.() ?? uid)) return false;
    store.loadExtension(path);
    return true;
  } catch {
    return false;
  }
}
