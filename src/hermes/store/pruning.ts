import type { Store } from "./connection.ts";
import { columnsOf } from "./schema.ts";
import type { SessionRow } from "./sessions.ts";

/** Pins have kept a session from pruning since before this column came. */
export const pinsProtect = (store: Store): boolean => columnsOf(store, "messages").has("_compressed_summary");

/** Whether `hermes sessions prune` deletes this session once it is old enough. */
export function canBePruned(store: Store, { ended_at, pinned }: SessionRow): boolean {
  return ended_at !== null && !(pinned === 1 && pinsProtect(store));
}
