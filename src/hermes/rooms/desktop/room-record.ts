import { asObject, asText, type JsonObject, objectsIn } from "../../../system/json.ts";
import { membersOf, type StoredMember } from "../../desktop/members.ts";

/** What Desktop wrote down about a room, in its own storage or in the mirror. */
export interface RoomRecord {
  id: string;
  name: string;
  members: StoredMember[];
  log: JsonObject[] | null;
  logCurrentAt: number | null;
  /** The record in Desktop's storage, which alone has pointers, holds and stranded markers. */
  stored: { fields: JsonObject; writtenAt: number } | null;
  /** Desktop knows that a gateway runs this room. */
  onGateway: boolean;
}

/** A room that only its sessions, or its members' lists of groups, tell of. */
export function bareRecord(id: string, name: string): RoomRecord {
  return { id, name, members: [], log: null, logCurrentAt: null, stored: null, onGateway: false };
}

export function recordFrom(id: string, name: string, fields: JsonObject, logCurrentAt: number | null): RoomRecord {
  return {
    ...bareRecord(id, name),
    members: membersOf(fields),
    log: Array.isArray(fields.log) ? objectsIn(fields.log) : null,
    logCurrentAt,
    onGateway: asObject(fields.engine).kind === "gateway" || asText(fields.hosted) !== null,
  };
}

/** The time of the newest entry, or of the user's newest. Zero where there is none. */
export function newestEntryAt({ log }: RoomRecord, kind?: "user"): number {
  const entries = (log ?? []).filter((entry) => !kind || asObject(entry.from).kind === kind);
  return entries.reduce((newest, entry) => Math.max(newest, Number(entry.at) || 0), 0);
}
