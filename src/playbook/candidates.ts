import type { MemberReport, RepairAction } from "../diagnosis/report.ts";
import type { Chat } from "../hermes/rooms/chat.ts";
import type { Conversation, Room, Seat } from "../hermes/rooms/room.ts";
import { engineOf } from "../repair/engines/engines.ts";
import type { Plan, Target } from "../repair/plan.ts";
import { Problem } from "../system/problem.ts";
import { planText } from "../text/catalog.ts";
import type { Survey } from "./survey.ts";

/** A member's verdict beside the facts that it came from. A direct chat has no room and no seat. */
export interface Candidate {
  member: MemberReport;
  room: Room | null;
  seat: Seat | null;
  chat?: Chat | undefined;
  conversation: Conversation | null;
  action: Target["action"];
}

type Member = Omit<Candidate, "action">;

function membersOf({ report, snapshot }: Survey): Member[] {
  const seated = report.rooms.flatMap(({ id, members }) => {
    const room = snapshot.rooms.find((each) => each.id === id) as Room;
    return members.map((member) => {
      const seat =
        room.seats.find(
          ({ profile, remote }) => profile === member.profile && remote === (member.verdict === "remote"),
        ) ?? null;
      const judged = seat?.sessions.find(({ sessionId }) => sessionId === member.sessionId);
      return { member, room, seat, conversation: judged ?? seat?.sessions[0] ?? null };
    });
  });
  const chats = report.chats.map((member) => {
    const chat = snapshot.chats.find(({ id }) => id === member.id);
    return { member, room: null, seat: null, chat, conversation: chat?.conversation ?? null };
  });
  return [...seated, ...chats];
}

function scheduledAction({ member, room }: Member): Target["action"] | null {
  if (member.repair === "compress" && !room?.busy) return "compress";
  const isLarge =
    member.verdict.startsWith("context_") || member.findings.some(({ code }) => code === "checkpoint_due");
  return isLarge ? "checkpoint" : null;
}

/** Only a seat in a gateway's room can tell. For any other member, planning explains why `unblock` does not apply. */
function isUnblocked({ room, seat }: Member): boolean {
  return Boolean(room && engineOf(room).unblock && !room.closed && seat && !seat.remote && !seat.blocker);
}

/** `--action` sets the evidence aside, so it may reach only one room; or with no room, each Bot's first chat. */
function overridden(members: Member[]): Member[] {
  const seated = members.filter(({ room }) => room);
  const rooms = new Set(seated.map(({ room }) => room).filter((room) => !room?.closed));
  if (rooms.size > 1) {
    throw new Problem(
      "usage",
      "ambiguous_room",
      planText.whichRoom({ known: [...rooms].map((room) => room?.name).join(", ") }),
    );
  }
  return seated.length > 0
    ? seated
    : members.filter(({ member }, index) => member.profile !== members[index - 1]?.member.profile);
}

/** Those members of the survey's report for whom something is to be done. */
export function candidatesIn(survey: Survey, kind: Plan["kind"], override: RepairAction | undefined): Candidate[] {
  const members = override ? overridden(membersOf(survey)) : membersOf(survey);
  return members.flatMap((each) => {
    const exported = each.conversation && "checkpoint";
    const action = { repair: override ?? each.member.repair, unattended: scheduledAction(each), checkpoint: exported }[
      kind
    ];
    if (action === "unblock" && isUnblocked(each)) return [];
    return action ? [{ ...each, action: action as Target["action"] }] : [];
  });
}
