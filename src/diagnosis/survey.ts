import type { Home } from "../hermes/home.ts";
import type { Snapshot } from "../hermes/snapshot/snapshot.ts";
import { Problem } from "../system/problem.ts";
import { homeProblemText, messagingText, playbookText } from "../text/catalog.ts";
import { chatLabel } from "./chat-label.ts";
import type { ChatReport, Report } from "./report.ts";

/** A home at one moment: the facts, and what Level 1 makes of them. */
export interface Survey {
  home: Home;
  snapshot: Snapshot;
  report: Report;
}

export interface Selection {
  /** An id or a name. Choosing a room leaves out the direct chats. */
  room?: string | undefined;
  /** An id, a session id, a name or a platform. Choosing a chat leaves out the rooms. */
  chat?: string | undefined;
  /** Everyone, if empty. */
  members: string[];
}

export const namesConversation = ({ room, chat }: Selection): boolean => (room ?? chat) !== undefined;

export const isWholeHome = (selection: Selection): boolean =>
  !namesConversation(selection) && selection.members.length === 0;

// Chinese input methods type full-width letters, and macOS may hand over decomposed ones.
const folded = (name: string): string => name.normalize("NFKC").trim().toLowerCase();

function chooseRoom({ rooms }: Report, wanted: string): Report["rooms"] {
  const tests: ((room: Report["rooms"][number]) => boolean)[] = [
    ({ id }) => id === wanted,
    ({ name }) => name === wanted,
    ({ id, name }) => [id, name].map(folded).includes(folded(wanted)),
  ];
  const found = tests.map((test) => rooms.filter(test)).find((matches) => matches.length > 0) ?? [];
  if (found.length === 1) return found;
  const list = (choices: Report["rooms"]): string =>
    choices.map(({ id, name }) => (id === name ? id : `${name} (${id})`)).join(", ") || "-";
  if (found.length > 1)
    throw new Problem("usage", "ambiguous_room", playbookText.ambiguousRoom({ name: wanted, known: list(found) }));
  throw new Problem("usage", "unknown_room", playbookText.unknownRoom({ name: wanted, known: list(rooms) }));
}

function chooseChat({ report: { chats }, snapshot }: Survey, wanted: string): Report["chats"] {
  const facts = new Map(snapshot.chats.map((chat) => [chat.id, chat]));
  const tests: ((chat: ChatReport) => boolean)[] = [
    ({ id }) => id === wanted,
    ({ id }) => {
      const { conversation, messaging } = facts.get(id) ?? {};
      return [messaging?.key, messaging?.chatId, ...(conversation?.lineage ?? [])].includes(wanted);
    },
    ({ name }) => name === wanted,
    ({ id, name, platform }) => [id, name ?? id, platform].map(folded).includes(folded(wanted)),
  ];
  const found = tests.map((test) => chats.filter(test)).find((matches) => matches.length > 0) ?? [];
  if (found.length === 1) return found;
  const choices = found.length > 0 ? found : chats;
  const values = { name: wanted, known: choices.map((chat) => `${chat.id} (${chatLabel(chat)})`).join(", ") || "-" };
  if (found.length > 1) throw new Problem("usage", "ambiguous_chat", messagingText.ambiguousChat(values));
  throw new Problem("usage", "unknown_chat", messagingText.unknownChat(values));
}

/** The same survey, with only the chosen rooms and members in its report. */
export function narrow(survey: Survey, { room, chat, members }: Selection): Survey {
  if (chat !== undefined) {
    const ofMembers = narrow(survey, { members });
    return { ...survey, report: { ...ofMembers.report, rooms: [], chats: chooseChat(ofMembers, chat) } };
  }
  const { report, home } = survey;
  const rooms = room === undefined ? report.rooms : chooseRoom(report, room);
  const chats = room === undefined ? report.chats : [];
  if (members.length === 0) return { ...survey, report: { ...report, rooms, chats } };
  const seated = rooms.flatMap((each) => each.members.map(({ profile }) => profile));
  const known = [...new Set([...seated, ...(room === undefined ? home.profiles.map(({ name }) => name) : [])])];
  const unknown = members.find((member) => !known.map(folded).includes(folded(member)));
  if (unknown !== undefined)
    throw new Problem(
      "usage",
      "unknown_member",
      homeProblemText.unknownMember({ name: unknown, known: known.join(", ") }),
    );
  const chosen = ({ profile }: { profile: string }): boolean => members.map(folded).includes(folded(profile));
  const narrowed = rooms.map((each) => ({ ...each, members: each.members.filter(chosen) }));
  return {
    ...survey,
    report: { ...report, rooms: narrowed.filter((each) => each.members.length > 0), chats: chats.filter(chosen) },
  };
}
