import { sha256 } from "../../system/sha256.ts";
import { childFolderPrefix } from "../gateway/stdio-child.ts";
import { type Columns, readColumns, writeColumns } from "./columns.ts";
import type { Store } from "./connection.ts";
import { routeColumns } from "./reroute.ts";
import { hasTable } from "./schema.ts";
import { descendantsOf, sessionById } from "./sessions.ts";

// Merely opening a session in our own Hermes child leaves marks that would harm it later.

export interface ChildMarks {
  kind: "visit";
  sessionId: string;
  before: Columns;
}

const longestStartSeconds = 120;

/** What Hermes stores of a session's system prompt and tools, and builds anew where it is missing. */
const noPrompt = { system_prompt: null, system_prompt_hash: null, tool_names: null };

/** A prompt can hold secrets, so the journal gets only this. */
function promptDigest(store: Store, sessionId: string): string {
  return sha256(JSON.stringify(readColumns(store, sessionId, Object.keys(noPrompt))));
}

export function beforeChildMarks(store: Store, sessionId: string): ChildMarks {
  const columns = readColumns(store, sessionId, ["ended_at", "end_reason", "cwd", ...routeColumns]);
  return { kind: "visit", sessionId, before: { ...columns, prompt_digest: promptDigest(store, sessionId) } };
}

/** A child that had to be killed leaves its lock, and for five minutes Hermes would then compress nothing. */
function releaseChildLock(store: Store, sessionId: string, openedAt: number): void {
  if (!hasTable(store, "compression_locks")) return;
  const whileStarting = [openedAt / 1000, openedAt / 1000 + longestStartSeconds];
  store
    .prepare("DELETE FROM compression_locks WHERE session_id = ? AND acquired_at BETWEEN ? AND ?")
    .run(sessionId, ...whileStarting);
}

/** Safe to repeat. No Hermes may be running. */
export function removeChildMarks(store: Store, { change, at }: { change: ChildMarks; at: number }): void {
  const { sessionId, before } = change;
  releaseChildLock(store, sessionId, at);
  const opened = sessionById(store, sessionId);
  const hadNoTurn = before.model === null || before.billing_provider === null;
  for (const row of opened ? descendantsOf(store, opened) : []) {
    writeColumns(store, row.id, {
      // Closing stamps an end, and an ended row can be pruned.
      ...(row.end_reason?.startsWith("tui_") && {
        ended_at: before.ended_at ?? null,
        end_reason: before.end_reason ?? null,
      }),
      // A fallback on a first turn would become the session's model, and be called with the primary's key.
      ...(hadNoTurn && Object.fromEntries(routeColumns.map((name) => [name, before[name] ?? null]))),
      // The child's folder is about to be deleted.
      ...(row.cwd?.includes(childFolderPrefix) && { cwd: before.cwd ?? null }),
      // What our child built describes a Bot with no tools, and Hermes would keep it.
      ...(promptDigest(store, row.id) !== before.prompt_digest && noPrompt),
    });
  }
}
