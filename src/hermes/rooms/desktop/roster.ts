import { asObject, asText } from "../../../system/json.ts";
import type { StoredMember } from "../../desktop/members.ts";
import type { RoomEntry } from "../room.ts";
import type { BotMeta } from "./desktop-records.ts";
import type { RoomRecord } from "./room-record.ts";

const visibleEntries = 200;

export interface RosterEntry {
  profile: string;
  remote: boolean;
  member: StoredMember | null;
}

/** Old records hold a Bot's display name where its profile's name belongs. */
export function withProfileNames(members: StoredMember[], bots: Map<string, BotMeta>): StoredMember[] {
  return members.map((member) => {
    if (member.remoteConnection || bots.has(member.profile)) return member;
    const match = [...bots].find(([name, { title }]) => title === member.name || name === member.name.toLowerCase());
    return { ...member, profile: match?.[0] ?? member.profile };
  });
}

/** The room's own members, then the Bots that list it among their groups. `withSessions` have sessions here. */
export function rosterOf(record: RoomRecord, bots: Map<string, BotMeta>, withSessions: string[]): RosterEntry[] {
  const { members } = record;
  const namesakes = (profile: string): number => members.filter((member) => member.profile === profile).length;
  // "Local" is as the writer saw it. A Desktop elsewhere that uses this machine as its gateway calls us remote.
  const here = record.stored
    ? null
    : (members.find(({ profile }) => withSessions.includes(profile) && namesakes(profile) === 1)?.remoteConnection ??
      null);
  const roster: RosterEntry[] = members.map((member) => {
    const remote = member.remoteConnection !== here;
    const apart = remote && namesakes(member.profile) > 1;
    return {
      profile: apart ? `${member.profile}@${member.remoteConnection ?? "desktop"}` : member.profile,
      remote,
      member,
    };
  });
  for (const [profile, { groups }] of bots) {
    if (groups.includes(record.name)) roster.push({ profile, remote: false, member: null });
  }
  return roster.filter((entry, index) => roster.findIndex(({ profile }) => profile === entry.profile) === index);
}

export function visibleLog({ log }: RoomRecord, roster: RosterEntry[]): RoomEntry[] | null {
  const entries = log?.slice(-visibleEntries).map((entry) => {
    const from = asObject(entry.from);
    const name = asText(from.name) ?? "";
    const named = roster.filter(({ member, profile }) => (member?.name ?? profile) === name);
    const speaker =
      named.find(({ member }) => member?.connectionLabel === from.source) ??
      named.find(({ remote }) => !remote) ??
      named[0];
    const at = Number(entry.at) || 0;
    return {
      // Early entries have no id. This one stays the same when the log is trimmed.
      id: asText(entry.id) ?? `${at}:${name}`,
      at,
      profile: from.kind === "user" ? null : (speaker?.profile ?? name),
      text: asText(entry.text) ?? "",
      thread: asText(entry.thread),
    };
  });
  return entries ?? null;
}
