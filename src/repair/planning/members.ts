import type { MemberReport, RepairAction } from "../../diagnosis/report.ts";
import type { Survey } from "../../diagnosis/survey.ts";
import type { Messaging } from "../../hermes/messaging/messaging-chats.ts";
import type { Chat } from "../../hermes/rooms/chat.ts";
import type { Lineage, Room, Seat } from "../../hermes/rooms/room.ts";
import type { SessionFacts } from "../../hermes/store/session-facts.ts";
import { Problem } from "../../system/problem.ts";
import { planText } from "../../text/catalog.ts";
import type { Conversation } from "../conversation.ts";
import { engineOf } from "../engines/engines.ts";
import type { Plan, Target } from "../plan.ts";

/** A member's verdict beside the facts that it came from. A direct chat has no room and no seat. */
export interface ChosenMember {
  report: MemberReport;
  room: Room | null;
  seat: Seat | null;
  chat?: Chat | undefined;
  session: Lineage | null;
  action: Target["action"];
}

export interface ReadMember extends ChosenMember {
  /** Null where there is no session. */
  facts: SessionFacts | null;
}

type Member = Omit<ChosenMember, "action">;

function membersOf({ report: { rooms, chats: directChats }, snapshot }: Survey): Member[] {
  const seated = rooms.flatMap(({ id, members }) => {
    const room = snapshot.rooms.find((each) => each.id === id) as Room;
    return members.map((report) => {
      const seat =
        room.seats.find(
          ({ profile, remote }) => profile === report.profile && remote === (report.verdict === "remote"),
        ) ?? null;
      const judged = seat?.sessions.find(({ sessionId }) => sessionId === report.sessionId);
      return { report, room, seat, session: judged ?? seat?.sessions[0] ?? null };
    });
  });
  const chats = directChats.map((report) => {
    const chat = snapshot.chats.find(({ id }) => id === report.id);
    return { report, room: null, seat: null, chat, session: chat?.conversation ?? null };
  });
  return [...seated, ...chats];
}

function inRoom({ engine, id, name, seats, log, store }: Room): Conversation {
  const roster = seats.map(({ profile }) => profile);
  const entries = (log ?? []).slice(-20).map(({ id, at }) => ({ id, at }));
  return { kind: `${engine}_room`, room: { id, name, roster, entries, owner: store?.profile ?? null } };
}

function onPlatform({ profile, platform, name }: Chat, { key, pointer }: Messaging): Conversation {
  const owner = pointer && pointer.owner !== profile ? pointer.owner : null;
  return { kind: "messaging_chat", chat: { platform, name, scope: pointer?.scope ?? "", key: key ?? "", owner } };
}

const roomWith =
  (engine: Room["engine"]) =>
  ({ room }: ReadMember): Conversation | null =>
    room?.engine === engine ? inRoom(room) : null;

/** The first that knows the member wins. A direct chat is what none of them knows. */
const recognisers: Record<
  Exclude<Conversation["kind"], "direct_chat" | "profile">,
  (member: ReadMember) => Conversation | null
> = {
  desktop_room: roomWith("desktop"),
  hosted_room: roomWith("hosted"),
  unified_room: roomWith("unified"),
  messaging_chat: ({ chat }) => (chat?.messaging ? onPlatform(chat, chat.messaging) : null),
  unified_chat: ({ facts }) => (facts?.ownedByGateway ? { kind: "unified_chat" } : null),
};

export function conversationOf(member: ReadMember): Conversation {
  return Object.values(recognisers).flatMap((recognise) => recognise(member) ?? [])[0] ?? { kind: "direct_chat" };
}

function advisedAction({ report, room }: Member): Target["action"] | null {
  const { repair, experiment, findings } = report;
  const keepsOldModel = findings.some(({ code }) => code === "session_route_differs" || code === "stale_route");
  // Compressed alone, it would be proved on the model that the user has left.
  if (repair === "compress" && room && keepsOldModel) return "reroute";
  return repair ?? (experiment && (experiment.mayRotate ? "rotate" : "experiment"));
}

function unattendedAction({ report, room }: Member): Target["action"] | null {
  if (report.repair === "compress" && !room?.busy) return "compress";
  const isLarge =
    report.verdict.startsWith("context_") || report.findings.some(({ code }) => code === "checkpoint_due");
  return isLarge ? "checkpoint" : null;
}

/** Only a seat in a gateway's room can tell. For any other member, planning explains why `unblock` does not apply. */
function isUnblocked({ room, seat }: Member): boolean {
  return Boolean(
    room && engineOf({ conversation: inRoom(room) }).unblock && !room.closed && seat && !seat.remote && !seat.blocker,
  );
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
    : members.filter(({ report }, index) => report.profile !== members[index - 1]?.report.profile);
}

/** Those members of the survey's report for whom something is to be done. */
export function chooseMembers(survey: Survey, kind: Plan["kind"], override: RepairAction | undefined): ChosenMember[] {
  const members = override ? overridden(membersOf(survey)) : membersOf(survey);
  return members.flatMap((each) => {
    const exported = each.session && "checkpoint";
    const action = {
      repair: override ?? advisedAction(each),
      unattended: unattendedAction(each),
      checkpoint: exported,
      settings: each.session && "reroute",
    }[kind];
    if (action === "unblock" && isUnblocked(each)) return [];
    return action ? [{ ...each, action: action as Target["action"] }] : [];
  });
}
