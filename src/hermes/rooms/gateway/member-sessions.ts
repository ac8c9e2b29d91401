import { parseJson } from "../../../system/json.ts";
import { sha256 } from "../../../system/sha256.ts";
import type { Store } from "../../store/connection.ts";
import { hasTable } from "../../store/schema.ts";
import { lastActivity, sessionById, sessionByTitle } from "../../store/sessions.ts";
import { lineageFrom } from "../lineage-from.ts";
import type { Lineage } from "../room.ts";
import { roomTitle } from "../titles.ts";
import type { RoomMember } from "./room-records.ts";

export const receiptPrefix = "gateway.local_policy.v1:";

/** The `request_id` under which a unified gateway creates a member's session. */
export function creationId(roomId: string, member: Pick<RoomMember, "memberId" | "profile">): string {
  const binding = JSON.stringify([roomId, member.memberId, member.profile]);
  return `hosted:${sha256(binding)}`;
}

/** A hosted room looks its title up afresh on every turn, and does not see archived or tool sessions. */
export function hostedLineage(store: Store, roomId: string): Lineage | undefined {
  const holder = sessionByTitle(store, roomTitle(roomId));
  if (!holder || holder.archived || ["tool", "kanban"].includes(holder.source)) return undefined;
  return lineageFrom(store, holder);
}

/** A unified gateway's record of one conversation. */
export interface Receipt extends Pick<Lineage, "entryId" | "sessionId" | "lineage"> {
  /** Frozen when the session was made. Later builds follow the profile instead. */
  model: string | null;
}

/** `where` is our own SQL. Only these fields are taken out, as a receipt also holds a copy of the profile's config. */
function selectReceipts(store: Store, where: string, text: string): Receipt[] {
  return store
    .prepare<{ prefix: string; text: string }, Omit<Receipt, "lineage"> & { lineage: string | null }>(
      `SELECT value ->> 'session_id' AS entryId, value ->> '$.entry.session_id' AS sessionId,
              value ->> 'lineage' AS lineage, value ->> '$.policy.model' AS model
       FROM state_meta WHERE ${where}`,
    )
    .all({ prefix: receiptPrefix, text })
    .map((row) => ({ ...row, lineage: [parseJson(row.lineage) ?? row.sessionId].flat().map(String) }));
}

/** By the id of any of the conversation's transcripts. */
export function receiptOf(store: Store, sessionId: string): Receipt | undefined {
  const key = "@prefix || coalesce((SELECT chat_id FROM sessions WHERE id = @text), @text)";
  return selectReceipts(store, `key = ${key} AND json_valid(value)`, sessionId)[0];
}

function receiptsCreatedAs(store: Store, requestId: string): Receipt[] {
  const matches = "CASE WHEN instr(value, @text) AND json_valid(value) THEN value ->> 'request_id' END = @text";
  const among = (keys: string): Receipt[] => selectReceipts(store, `${keys} AND ${matches}`, requestId);
  const labelled = among("key IN (SELECT @prefix || coalesce(chat_id, id) FROM sessions WHERE source = 'bot_room')");
  // The gateway can relabel a row's source as `local`; then every receipt has to be looked at.
  return labelled.length > 0 ? labelled : among("key > @prefix AND key < @prefix || '~'");
}

/** A unified room never reads the title: a receipt names the transcript that now takes the member's turns. */
export function unifiedLineage(store: Store, roomId: string, member: RoomMember): Lineage | undefined {
  const receipts = receiptsCreatedAs(store, creationId(roomId, member));
  const conversations = receipts.flatMap(({ entryId, sessionId, lineage }) => {
    const current = sessionById(store, sessionId);
    if (!current) return [];
    return {
      sessionId,
      entryId,
      lineage,
      title: roomTitle(roomId),
      thread: null,
      lastActivity: lastActivity(store, current),
      staleMapping: null,
    };
  });
  // The id depends on the home's path, so a home that was moved has one receipt for each place.
  return conversations.sort((a, b) => b.lastActivity - a.lastActivity)[0];
}

export interface Admission {
  id: string;
  status: "queued" | "started" | "unknown";
  generation: number | null;
}

/** Turns that a unified gateway has accepted for this session and not finished. */
export function openAdmissions(store: Store, logicalId: string): Admission[] {
  if (!hasTable(store, "session_admissions")) return [];
  return store
    .prepare<[string], Admission>(
      `SELECT admission_id AS id, status, generation FROM session_admissions
       WHERE target_session_id = ? AND status IN ('queued', 'started', 'unknown') ORDER BY seq`,
    )
    .all(logicalId);
}
