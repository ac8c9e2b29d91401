import { asObject, asText, objectsIn } from "../../system/json.ts";

/** One of a room's `members`, in Desktop's storage or in its mirror. */
export interface StoredMember {
  /** What the room's keys and log call it. Old records hold a display name here. */
  name: string;
  profile: string;
  handle: string | null;
  /** Null for a Bot on the same machine as the Desktop that wrote the record. */
  remoteConnection: string | null;
  connectionId: string | null;
  connectionLabel: string | null;
}

/** `legacy` stands in for a missing connection id. */
const localConnections = ["local", "legacy"];

export function membersOf(record: Record<string, unknown>): StoredMember[] {
  return objectsIn(record.members).flatMap((member) => {
    const name = asText(member.name);
    if (!name) return [];
    const route = asObject(member.route);
    const connectionId = asText(member.connectionId) ?? asText(route.connectionId);
    // `remoteSource` is true even for local Bots, so it tells nothing.
    const mode = asText(route.mode) ?? asText(member.connectionKind);
    const local = mode ? mode === "local" : localConnections.includes(connectionId ?? "local");
    return {
      name,
      profile: asText(member.targetProfile) ?? asText(route.targetProfile) ?? name,
      handle: asText(member.handle),
      remoteConnection: local ? null : (connectionId ?? "remote"),
      connectionId,
      connectionLabel: asText(member.connectionLabel),
    };
  });
}

/** Every spelling under which a room may file a local Bot. None of them can mean a remote Bot of the same name. */
function memberKeys(members: StoredMember[], profile: string): Set<string> {
  const keys = new Set([profile, ...localConnections.map((connection) => `${connection}::${profile}`)]);
  const namesakes = members.filter((member) => member.profile === profile);
  const local = namesakes.filter((member) => !member.remoteConnection);
  for (const { name, connectionId } of local) keys.add(name).add(`${connectionId ?? "legacy"}::${name}`);
  for (const { name, connectionId, remoteConnection } of namesakes) {
    if (!remoteConnection) continue;
    keys.delete(`${connectionId ?? "legacy"}::${name}`);
    if (local.length === 0) keys.delete(name);
  }
  return keys;
}

export interface MemberEntry {
  key: string;
  /** Null for a key that stands for the whole room. */
  thread: string | null;
  value: unknown;
}

/** A local Bot's entries in one of a room's maps, whose keys are `<member>` or `thread:<thread>::<member>`. */
export function memberEntries(map: unknown, members: StoredMember[], profile: string): MemberEntry[] {
  const keys = memberKeys(members, profile);
  return Object.entries(asObject(map)).flatMap(([key, value]) => {
    const [, thread = null, member = key] = /^thread:(.*?)::(.*)$/s.exec(key) ?? [];
    return keys.has(member) ? { key, thread, value } : [];
  });
}
