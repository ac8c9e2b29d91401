import type { ChatReport, MemberReport, Report } from "../diagnosis/report.ts";
import type { Selection } from "../diagnosis/survey.ts";
import { sha256 } from "../system/sha256.ts";

/** The member that one card of the page is about. */
export interface ShownMember {
  key: string;
  member: MemberReport | ChatReport;
  /** Chooses this member and no other. */
  selection: Selection;
}

export const keyOf = (...names: string[]): string => `at-${sha256(JSON.stringify(names)).slice(0, 12)}`;

export function shownInRoom({ id, members }: Report["rooms"][number]): ShownMember[] {
  return members.map((member) => ({
    // A Bot on another machine may have the name of one on this.
    key: keyOf("room", id, member.profile, member.verdict === "remote" ? "remote" : ""),
    member,
    selection: { room: id, members: [member.profile] },
  }));
}

export function shownInChats({ chats }: Report): ShownMember[] {
  return chats.map((member) => ({
    key: keyOf("chat", member.id, member.profile),
    member,
    selection: { chat: member.id, members: [member.profile] },
  }));
}

export function shownIn(report: Report): ShownMember[] {
  return [...report.rooms.flatMap(shownInRoom), ...shownInChats(report)];
}
