import { asObject, asText, isObject } from "../../../system/json.ts";
import { newestEntryAt, type RoomRecord, recordFrom } from "./room-record.ts";

export interface Mirror {
  records: RoomRecord[];
  /** Rooms that were disbanded. An id never comes back; a name can be used again. */
  deletedIds: Set<string>;
  deletedNames: Set<string>;
}

/** Reads the short copy of every room that Desktop keeps in the default profile's profile.yaml. */
export function parseMirror(value: unknown): Mirror {
  const snapshot = asObject(value);
  const version = Number(snapshot.version) || 1;
  // Before version 3, keys were plain names.
  const keyed = (map: unknown): [string, unknown][] =>
    Object.entries(asObject(map)).map(([key, entry]) => [version < 3 ? `name:${key}` : key, entry]);
  const tombstones = new Map(keyed(snapshot.deleted));
  const records: RoomRecord[] = [];
  for (const [key, fields] of keyed(snapshot.rooms)) {
    if (!isObject(fields)) continue;
    const label = key.replace(/^(id|name):/, "");
    const record = recordFrom(asText(fields.roomId) ?? label, asText(fields.name) ?? label, fields, null);
    record.logCurrentAt = Math.max(Number(snapshot.updatedAt) || 0, newestEntryAt(record)) || null;
    // A version 1 tombstone is a time; later ones are revisions.
    const progress = version === 1 ? newestEntryAt(record) : Number(fields.revision) || 0;
    if (key.startsWith("name:") && progress > Number(tombstones.get(key))) tombstones.delete(key);
    if (!tombstones.has(key)) records.push(record);
  }
  const deleted = (prefix: string): Set<string> =>
    new Set([...tombstones.keys()].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length)));
  return { records, deletedIds: deleted("id:"), deletedNames: deleted("name:") };
}
