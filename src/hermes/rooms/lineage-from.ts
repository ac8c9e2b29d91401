import type { Store } from "../store/connection.ts";
import { lastActivity, lineageOf, type SessionRow, tipOf } from "../store/sessions.ts";
import type { Lineage } from "./room.ts";

/** The conversation, outside any thread, that Hermes reaches when it resumes `entry`. */
export function lineageFrom(store: Store, entry: SessionRow): Lineage {
  const tip = tipOf(store, entry);
  return {
    sessionId: tip.id,
    entryId: entry.id,
    lineage: lineageOf(store, tip).map((row) => row.id),
    title: entry.title ?? "",
    thread: null,
    lastActivity: lastActivity(store, tip),
    staleMapping: null,
  };
}
