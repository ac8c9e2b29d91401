import type { Compression } from "./compression.ts";
import type { Store } from "./connection.ts";
import type { Effect } from "./effect.ts";
import type { Rotation } from "./rotation.ts";
import { descendantsOf, lineageOf, sessionById, sessionByTitle, tipIdOf } from "./sessions.ts";

/**
 * What has happened in Hermes since a change that keeps it from being undone alone. `gone`: the session to return
 * to was deleted. `edited`: turns were edited or withdrawn. `compacted`: it was compressed again. `replaced`: the
 * room has moved to a session of its own making.
 */
export type UndoObstacle = "gone" | "edited" | "compacted" | "replaced";

export function rotationObstacle(
  store: Store,
  { sessionId, successorId, linked, edits }: Rotation,
): UndoObstacle | null {
  const old = sessionById(store, sessionId);
  const lineage = old ? lineageOf(store, old) : [];
  const titled = edits.filter(({ before }) => typeof before.title === "string");
  // The room finds its session through whichever row of the lineage had its title.
  if (!old || !titled.every(({ id }) => lineage.some((row) => row.id === id))) return "gone";
  const successor = sessionById(store, successorId);
  const ours = [...lineage, ...(successor ? descendantsOf(store, successor) : [])].map(({ id }) => id);
  const holders = titled.flatMap(({ before }) => sessionByTitle(store, String(before.title)) ?? []);
  // Desktop keeps to the id that it has stored, and that of a stranger cannot be made to lead back.
  return linked && holders.some(({ id }) => !ours.includes(id)) ? "replaced" : null;
}

export function isRotationReversed(store: Store, { sessionId, successorId, linked, edits }: Rotation): boolean {
  const titlesBack = edits.every(({ id, before }) => !before.title || sessionById(store, id)?.title === before.title);
  // Desktop may have stored either id.
  const ids = linked && sessionById(store, successorId) ? [sessionId, successorId] : [sessionId];
  return titlesBack && ids.every((id) => tipIdOf(store, id) === sessionId);
}

function countMessages(store: Store, where: string, ...values: unknown[]): number {
  return (
    store
      .prepare<unknown[], number>(`SELECT count(*) FROM messages WHERE ${where}`)
      .pluck()
      .get(...values) ?? 0
  );
}

/** How many of the messages that were active before a compression now meet `condition`. */
function countEarlier(store: Store, { sessionId, activeIds }: Compression, condition = "1"): number {
  const earlier = "session_id = ? AND id IN (SELECT value FROM json_each(?))";
  return countMessages(store, `${earlier} AND ${condition}`, sessionId, JSON.stringify(activeIds));
}

/** False once it has been undone, or the file restored: the ids that it added may then belong to real messages. */
export function isCompressionInForce(store: Store, compression: Compression, result: Effect): boolean {
  const { sessionId } = compression;
  if (result.sessionId === sessionId) return countEarlier(store, compression, "compacted = 1") > 0;
  const child = sessionById(store, result.sessionId ?? "");
  return child ? child.parent_session_id === sessionId : sessionById(store, sessionId)?.end_reason === "compression";
}

/** `isRotated`: the same run then rotated the session, and that is undone first. */
export function compressionObstacle(
  store: Store,
  compression: Compression,
  result: Effect,
  isRotated: boolean,
): UndoObstacle | null {
  const { sessionId, lastMessageId: lastOld } = compression;
  if (!sessionById(store, sessionId)) return "gone";
  // Some builds delete and rewrite a whole session to edit one prompt.
  if (countEarlier(store, compression) < compression.activeIds.length) return "edited";
  const { sessionId: holder = sessionId, addedThrough, lastMessageId } = result;
  // A later summary would stand beside the history that it summarises.
  if (countMessages(store, "session_id = ? AND id > ? AND compacted = 1", sessionId, lastOld) > 0) return "compacted";
  const tip = tipIdOf(store, holder);
  if (!isRotated && tip !== null && tip !== holder && tip !== sessionId) return "compacted";
  const { title } = compression.before;
  const titled = holder !== sessionId && !isRotated && typeof title === "string" && sessionByTitle(store, title);
  if (titled && !lineageOf(store, titled).some(({ id }) => id === sessionId)) return "replaced";
  const lastAdded = holder === sessionId ? addedThrough : lastMessageId;
  if (tip === null || !lastAdded || !isCompressionInForce(store, compression, result)) return null;
  // It copied the latest turns. If a copy has been withdrawn, its original would be sent to the model again.
  const added = "session_id = ? AND id > ? AND id <= ?";
  const withdrawn = countMessages(store, `${added} AND active = 0 AND compacted = 0`, holder, lastOld, lastAdded);
  return withdrawn > 0 || countMessages(store, "session_id = ? AND id = ?", holder, lastAdded) === 0 ? "edited" : null;
}

export function isCompressionReversed(store: Store, compression: Compression, result: Effect | undefined): boolean {
  return (
    tipIdOf(store, compression.sessionId) === compression.sessionId &&
    countEarlier(store, compression, "compacted = 0") === compression.activeIds.length &&
    !(result && isCompressionInForce(store, compression, result))
  );
}
