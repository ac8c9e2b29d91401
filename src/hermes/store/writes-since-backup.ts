import { backupHasTable, countUnmatched } from "./compare.ts";
import type { Store } from "./connection.ts";
import { privateTurnOpening } from "./prompts.ts";
import { hasTable, selectList } from "./schema.ts";
import { handoverOpening } from "./speech.ts";

// The queries run on a store with its backup attached as `saved`. Each counts what a restore would take from the user.

const among = (list: string): string => `(SELECT value FROM json_each(:${list}))`;
const holdsNonce = (text: string): string => `EXISTS (SELECT 1 FROM json_each(:nonces) WHERE instr(${text}, value))`;

/** A message counts as hermes-fix's own if its compression wrote it, or if it belongs to a marker's turn. */
const newMessages = `SELECT count(*) FROM main.messages m
  WHERE id NOT IN (SELECT id FROM saved.messages)
    AND NOT EXISTS (SELECT 1 FROM json_each(:compressed) WHERE key = m.session_id AND m.id <= value)
    AND NOT EXISTS (
      SELECT 1 FROM main.messages prompt WHERE ${holdsNonce("prompt.content")} AND prompt.id = (
        SELECT max(id) FROM main.messages WHERE session_id = m.session_id AND role = 'user' AND id <= m.id))`;

const rewoundMessages = `SELECT count(*) FROM main.messages a JOIN saved.messages b USING (id)
  WHERE a.active != b.active AND a.session_id NOT IN (SELECT key FROM json_each(:compressed))`;

const waitingTurns = `SELECT count(*) FROM main.session_admissions
  WHERE status != 'terminal' AND admission_id NOT IN (SELECT admission_id FROM saved.session_admissions)`;

const newEvents = `SELECT count(*) FROM main.hosted_room_events
  WHERE (room_id, seq) NOT IN (SELECT room_id, seq FROM saved.hosted_room_events)
    AND kind NOT GLOB 'turn.*' AND kind != 'room.activity'
    AND coalesce(payload_json ->> 'cancel_id', '') NOT GLOB :idPrefix || '*'
    AND coalesce(payload_json ->> 'discussion_event_id', event_id) NOT IN (
      SELECT event_id FROM main.hosted_room_events WHERE kind = 'message.user' AND ${holdsNonce("payload_json")})`;

const newRooms = "SELECT count(*) FROM main.hosted_rooms WHERE room_id NOT IN (SELECT room_id FROM saved.hosted_rooms)";

/** A gateway raises a session's revision with every change that a user makes to it. */
function changedSessions(store: Store): string {
  const columns = selectList(store, "sessions", ["id", "title", "pinned", "hidden", "archived", "runtime_revision"]);
  const rows = (side: string): string => `SELECT ${columns} FROM ${side}.sessions
    WHERE id NOT IN ${among("sessions")} AND coalesce(chat_id, '') NOT IN ${among("cutOff")}`;
  return `SELECT count(DISTINCT id) FROM (
    SELECT * FROM (${rows("main")} EXCEPT ${rows("saved")}) UNION SELECT * FROM (${rows("saved")} EXCEPT ${rows("main")}))`;
}

/** What a run itself wrote. All but `idPrefix` are JSON. */
export type OwnWrites = Record<"cutOff" | "sessions" | "compressed" | "nonces" | "idPrefix", string>;

export function countWritesOfOthers(store: Store, ours: OwnWrites): number {
  const count = (sql: string): number => store.prepare<[object], number>(sql).pluck().get(ours) ?? 0;
  const inTable = (table: string, sql: string): number =>
    hasTable(store, table) ? count(backupHasTable(store, table) ? sql : `SELECT count(*) FROM main.${table}`) : 0;
  return (
    countUnmatched(store, "saved", null) +
    count(newMessages) +
    count(rewoundMessages) +
    count(changedSessions(store)) +
    inTable("session_admissions", waitingTurns) +
    inTable("hosted_room_events", newEvents) +
    inTable("hosted_rooms", newRooms)
  );
}

/** The rows that one of our changes wrote into a session. */
export interface OwnRows {
  sessionId: string;
  after: number;
  through: number;
}

/** What has been said since the backup. Our compressions' copies, handover notes and private markers are not that. */
export function countNewerMessages(store: Store, ours: OwnRows[]): number {
  const sql = `SELECT count(*) FROM main.messages m
    WHERE role != 'session_meta'
      AND NOT EXISTS (SELECT 1 FROM saved.messages b WHERE b.id = m.id AND b.content IS m.content)
      AND NOT EXISTS (SELECT 1 FROM json_each(:ours)
        WHERE value ->> 'sessionId' = m.session_id AND m.id > value ->> 'after' AND m.id <= value ->> 'through')
      AND coalesce((SELECT 1 IN (instr(content, :opening), instr(content, :note)) FROM main.messages
        WHERE session_id = m.session_id AND role = 'user' AND id <= m.id ORDER BY id DESC LIMIT 1), 0) != 1`;
  const values = { ours: JSON.stringify(ours), opening: privateTurnOpening, note: handoverOpening };
  return store.prepare<[object], number>(sql).pluck().get(values) ?? 0;
}
