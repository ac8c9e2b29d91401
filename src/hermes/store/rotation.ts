import { titlePrefix } from "../rooms/titles.ts";
import { readyForMessages } from "./cjk-index.ts";
import { type Columns, readColumns, revertColumns, writeColumns } from "./columns.ts";
import type { Store } from "./connection.ts";
import { type Effect, lastMessageId } from "./effect.ts";
import { pinsProtect } from "./pruning.ts";
import { retiredTitle } from "./retired-title.ts";
import { insertRow } from "./schema.ts";
import { descendantsOf, lineageOf, newSessionId, type SessionRow, sessionById, sessionByTitle } from "./sessions.ts";

export interface Rotation {
  kind: "rotation";
  sessionId: string;
  successorId: string;
  linked: boolean;
  edits: { id: string; before: Columns; after: Columns }[];
}

export interface RotationRequest {
  sessionId: string;
  /** The title that the room looks up. Empty for a chat that has none. */
  title: string;
  roomName: string;
  /** Make the old id lead to the successor. */
  linked: boolean;
}

// Pinning also unhides: a row that is pinned and hidden shows in no list.
const pin = { pinned: 1, hidden: 0 };

/** Works out the edits without making them, so that they can be journalled first. */
export function planRotation(store: Store, { sessionId, title, roomName, linked }: RotationRequest): Rotation {
  const lineage = lineageOf(store, sessionById(store, sessionId) as SessionRow);
  const edits = lineage.map((row) => {
    const wanted: Columns = {
      ...(row.pinned !== undefined && pin),
      ...((row.title === title || row.title?.startsWith(titlePrefix)) && {
        title: retiredTitle("Retired", roomName, row.id),
        title_source: "user",
      }),
      ...(linked && row.id === sessionId && { end_reason: "compression", ended_at: Date.now() / 1000 }),
    };
    const before = readColumns(store, row.id, ["id", ...Object.keys(wanted)]);
    delete before.id;
    return { id: row.id, before, after: Object.fromEntries(Object.entries(wanted).filter(([name]) => name in before)) };
  });
  // Without a link the room goes by title, so a fresh session that already holds it is the successor.
  const holder = title === "" ? undefined : sessionByTitle(store, title);
  const existing = !linked && holder && !lineage.some(({ id }) => id === holder.id) ? holder.id : undefined;
  const successorId = existing ?? newSessionId();
  return {
    kind: "rotation",
    sessionId,
    successorId,
    linked,
    edits: edits.filter(({ after }) => Object.keys(after).length > 0),
  };
}

function seed(store: Store, sessionId: string, [note, acknowledgement]: [string, string]): void {
  const timestamp = Date.now() / 1000;
  insertRow(store, "messages", { session_id: sessionId, role: "user", content: note, timestamp });
  insertRow(store, "messages", { session_id: sessionId, role: "assistant", content: acknowledgement, timestamp });
  writeColumns(store, sessionId, { message_count: 2 });
}

export function applyRotation(
  store: Store,
  rotation: Rotation,
  title: string,
  handover: [string, string],
  model: string | null = null,
): void {
  const old = sessionById(store, rotation.sessionId) as SessionRow;
  for (const { id, after } of rotation.edits) writeColumns(store, id, after);
  if (sessionById(store, rotation.successorId)) return;
  insertRow(store, "sessions", {
    id: rotation.successorId,
    source: old.source,
    started_at: Date.now() / 1000,
    parent_session_id: rotation.linked ? old.id : null,
    title: title === "" || sessionByTitle(store, title) ? null : title,
    title_source: "user",
    hidden: old.hidden,
    cwd: old.cwd,
    profile_name: old.profile_name,
    // Later builds go by the flags. 0.20 goes by `model`, and fills an empty one from the backend's own profile.
    model,
    model_config: JSON.stringify({ room_plumbing: true, follow_profile_config: true }),
  });
  if (readyForMessages(store)) seed(store, rotation.successorId, handover);
}

/** What the store shows of a rotation. It is one transaction, so it is there whole or not at all. */
export function inspectRotation(store: Store, { successorId }: Rotation): Effect {
  if (!sessionById(store, successorId)) return { applied: false };
  return { applied: true, sessionId: successorId, lastMessageId: lastMessageId(store, successorId) };
}

/**
 * Makes a successor's id lead back to the session that it replaced, since Desktop may have stored that id.
 * Resume follows any child, so the successor moves from the end of the lineage to its head.
 */
export function foldBack(store: Store, sessionId: string, successorId: string, name: string): void {
  const successor = sessionById(store, successorId);
  if (successor?.parent_session_id !== sessionId) return;
  const chain = descendantsOf(store, successor);
  const last = chain.at(-1) as SessionRow;
  const root = lineageOf(store, sessionById(store, sessionId) as SessionRow)[0] as SessionRow;
  setAside(store, chain, name);
  writeColumns(store, successorId, { parent_session_id: null });
  if (root.parent_session_id !== null) return;
  // The reason alone makes the link. An end time would let Hermes prune what was said there, unless a pin protects it.
  writeColumns(store, last.id, { end_reason: "compression", ended_at: pinsProtect(store) ? Date.now() / 1000 : null });
  writeColumns(store, root.id, { parent_session_id: last.id });
}

/** Frees the title, and pins the rows so that what was said in them is not pruned. */
function setAside(store: Store, rows: SessionRow[], name: string): void {
  for (const row of rows) {
    const title = row.title === null ? null : retiredTitle("Undone", name, row.id);
    writeColumns(store, row.id, { title, ...(row.pinned !== undefined && pin) });
  }
}

/** Safe to repeat. */
export function undoRotation(store: Store, { sessionId, successorId, linked, edits }: Rotation, name: string): void {
  if (linked) foldBack(store, sessionId, successorId, name);
  for (const { id, before, after } of edits) {
    const holder = typeof before.title === "string" ? sessionByTitle(store, before.title) : undefined;
    if (holder && holder.id !== id) setAside(store, descendantsOf(store, holder), name);
    revertColumns(store, id, before, after);
    // Even from a session that the user has renamed since: the room finds it by this title.
    if (before.title) writeColumns(store, id, { title: before.title });
  }
}
