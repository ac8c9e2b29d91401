import type { Store } from "./connection.ts";
import { hasTable } from "./schema.ts";

/** A store has no id of its own, but its sessions' ids are found in no other. */
export function sampleSessionIds(store: Store): string[] {
  return store.prepare<[], string>("SELECT id FROM sessions ORDER BY rowid DESC LIMIT 100").pluck().all();
}

/** Differs once anything more has been said, whatever the clock does. */
export function newestMessageStamp(store: Store): string {
  if (!hasTable(store, "messages")) return "";
  return (
    store.prepare<[], string>("SELECT id || '@' || timestamp FROM messages ORDER BY id DESC LIMIT 1").pluck().get() ??
    ""
  );
}
