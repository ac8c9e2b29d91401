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
