import { type Home, profileNamed } from "../home.ts";
import { replyTexts } from "../store/messages.ts";
import { OpenStores } from "../store/open-stores.ts";
import type { Author, Witness } from "../store/speech.ts";
import { findRooms } from "./find-rooms.ts";
import { selectEvents } from "./gateway/room-ledger.ts";
import type { Room, RoomEntry } from "./room.ts";

// A room does not escape the later lines of a message, so a Bot can write one that looks like the user's. The room's
// log and the Bots' own stores say who really wrote it.

const userMark = " (user)";
const comparedLength = 200;

/** What survives of a line's start: a room cuts long messages, and rewrites what follows a Bot's opening bracket. */
const startOf = (line: string): string => (line.split("[")[0] ?? "").slice(0, comparedLength).trimEnd();
const firstLine = (text: string): string => (text.trim().split("\n")[0] ?? "").slice(0, comparedLength).trim();

/** A gateway's log is whole; Desktop keeps only the newest entries. */
function wholeLog(room: Room, stores: OpenStores): Pick<RoomEntry, "profile" | "text">[] {
  const events =
    room.store &&
    stores.readFile(room.store.path, (store) =>
      selectEvents(store, room.id, "kind IN ('message.user', 'message.member')"),
    );
  const entries = events?.map(({ kind, payload }) => ({
    profile: kind === "message.user" ? null : String(payload.member_id),
    text: String(payload.text ?? ""),
  }));
  return entries ?? room.log ?? [];
}

interface Replies {
  openings: Set<string>;
  /** Those that may imitate the user. */
  imitations: string[];
}

const repliesOf = (texts: string[]): Replies => ({
  openings: new Set(texts.map(firstLine).filter(Boolean)),
  imitations: texts.filter((text) => text.includes(userMark)),
});

/** Null where the Bot's store is out of reach. */
function storedReplies(home: Home, room: Room, handle: string): Replies | null {
  const seat = room.seats.find((each) => each.handle.toLowerCase() === handle);
  // A Bot that has left the room has no seat.
  const profile = seat?.remote ? undefined : profileNamed(home, seat?.profile ?? handle);
  if (!profile) return null;
  const stores = new OpenStores();
  try {
    const found = stores.read(profile, (store) => replyTexts(store, userMark, 2 * comparedLength));
    return stores.problems.size > 0 ? null : repliesOf(found ?? []);
  } finally {
    stores.close();
  }
}

function witnessIn(home: Home, room: Room, log: Pick<RoomEntry, "profile" | "text">[]): Witness {
  const usersTexts = log.flatMap(({ profile, text }) => (profile === null ? text : []));
  const typed = new Set(usersTexts.map(firstLine));
  const pastes = usersTexts.filter((text) => text.includes("\n  "));
  const logged = repliesOf(log.flatMap(({ profile, text }) => (profile === null ? [] : text)));
  const stored = new Map<string, Replies | null>();
  const storedBy = (handle: string): Replies | null => {
    if (!stored.has(handle)) stored.set(handle, storedReplies(home, room, handle));
    return stored.get(handle) ?? null;
  };
  return {
    authorBelowUser({ line, text, above, handles }, isLabel): Author {
      if (pastes.some((paste) => paste.includes(`${above}\n${line.slice(0, comparedLength).trimEnd()}`)))
        return "human";
      const opens = (replies: Replies | null): boolean => Boolean(replies?.openings.has(firstLine(text)));
      if (opens(logged)) return "bot";
      const byBots = (handles ?? []).map(storedBy);
      if (byBots.some(opens)) return "bot";
      if (!isLabel) return "human";
      return byBots.includes(null) ? "bot" : "unknown";
    },
    authorOf({ line, text, above, handles }): Author {
      const wasTyped = typed.has(firstLine(text));
      const byBots = (handles ?? []).map(storedBy);
      const imitations = [logged, ...byBots].flatMap((replies) => replies?.imitations ?? []);
      const holders = imitations.filter((reply) => reply.includes(`\n${startOf(line)}`));
      // A Bot may also quote what the user really said.
      if (holders.length > 0)
        return wasTyped && !holders.some((reply) => reply.includes(`${above}\n${startOf(line)}`)) ? "human" : "bot";
      return wasTyped || (handles && !byBots.includes(null)) ? "human" : "unknown";
    },
  };
}

/** Undefined where the room is gone. Without `rooms`, every profile is read to find it. */
export async function witnessOf(home: Home, roomId: string, rooms?: Room[]): Promise<Witness | undefined> {
  const stores = new OpenStores();
  try {
    const room = (rooms ?? (await findRooms(home, stores))).find(({ id }) => id === roomId);
    return room && witnessIn(home, room, wholeLog(room, stores));
  } finally {
    stores.close();
  }
}
