import { childFolderPrefix } from "../gateway/stdio-child.ts";
import { type Columns, readColumns, writeColumns } from "./columns.ts";
import type { Store } from "./connection.ts";
import { hasTable } from "./schema.ts";
import { descendantsOf, sessionById } from "./sessions.ts";

// Merely opening a session in our own Hermes child leaves marks that would harm it later.

export interface Visit {
  kind: "visit";
  sessionId: string;
  before: Columns;
}

const longestStartSeconds = 120;
const routeColumns = ["model", "billing_provider", "billing_base_url", "billing_mode"];

export function beforeVisit(store: Store, sessionId: string): Visit {
  return {
    kind: "visit",
    sessionId,
    before: readColumns(store, sessionId, ["ended_at", "end_reason", "cwd", ...routeColumns]),
  };
}

function namesChildFolder(store: Store, sessionId: string): boolean {
  const shared = hasTable(store, "system_prompts")
    ? "(SELECT prompt FROM system_prompts WHERE hash = system_prompt_hash)"
    : "NULL";
  const sql = `SELECT 1 FROM sessions WHERE id = ? AND instr(coalesce(${shared}, system_prompt), ?)`;
  return store.prepare(sql).get(sessionId, childFolderPrefix) !== undefined;
}

/** A child that had to be killed leaves its lock, and for five minutes Hermes would then compress nothing. */
function releaseChildLock(store: Store, sessionId: string, visitedAt: number): void {
  if (!hasTable(store, "compression_locks")) return;
  const duringVisit = [visitedAt / 1000, visitedAt / 1000 + longestStartSeconds];
  store
    .prepare("DELETE FROM compression_locks WHERE session_id = ? AND acquired_at BETWEEN ? AND ?")
    .run(sessionId, ...duringVisit);
}

/** Safe to repeat. No Hermes may be running. */
export function tidyVisit(store: Store, { change, at }: { change: Visit; at: number }): void {
  const { sessionId, before } = change;
  releaseChildLock(store, sessionId, at);
  const visited = sessionById(store, sessionId);
  for (const row of visited ? descendantsOf(store, visited) : []) {
    writeColumns(store, row.id, {
      // Closing stamps an end, and an ended row can be pruned.
      ...(row.end_reason?.startsWith("tui_") && {
        ended_at: before.ended_at ?? null,
        end_reason: before.end_reason ?? null,
      }),
      // A fallback on a first turn would become the session's model, and be called with the primary's key.
      ...(before.model === null && Object.fromEntries(routeColumns.map((name) => [name, before[name] ?? null]))),
      // The child's folder is about to be deleted. Hermes builds a missing prompt anew.
      ...(row.cwd?.includes(childFolderPrefix) && { cwd: before.cwd ?? null }),
      ...(namesChildFolder(store, row.id) && { system_prompt: null, system_prompt_hash: null }),
    });
  }
}
