import { parseObject } from "../../../system/json.ts";
import { prepared, type Store } from "../../store/connection.ts";
import { decodeContent } from "../../store/messages.ts";
import { roomHeader } from "../../store/prompts.ts";
import { selectList } from "../../store/schema.ts";
import {
  isGatewaySessionId,
  lineageOf,
  type RootFinder,
  rootFinder,
  type SessionRow,
  sessionById,
} from "../../store/sessions.ts";
import { titlePrefix } from "../titles.ts";

/** Looking back only this far keeps the search as quick in a large store as in a small one. */
const lookBack = { messages: 400, sessions: 30, userMessages: 20 };

export interface RoomPrompt {
  messageId: number;
  at: number;
  roomName: string;
  handle: string;
}

/** The newest prompt that a Desktop room sent into this session. Its header names the room, whatever the title. */
export function latestRoomPrompt(store: Store, sessionId: string): RoomPrompt | undefined {
  const rows = prepared<{ id: number; timestamp: number; content: string | null }>(
    store,
    `SELECT id, timestamp, CASE WHEN length(content) > 0 THEN substr(content, 1, 300) ELSE content END AS content
       FROM messages WHERE session_id = ? AND role = 'user' ORDER BY timestamp DESC LIMIT ?`,
  ).iterate(sessionId, lookBack.userMessages);
  for (const { id, timestamp, content } of rows) {
    const [, roomName, handle] = /^\[Group chat: "(.*?)"\] You are @([^\s,.]+)/.exec(decodeContent(content).text) ?? [];
    if (roomName && handle) return { messageId: id, at: Number(timestamp) * 1000 || 0, roomName, handle };
  }
  return undefined;
}

/** A successor has no prompt of its own at first, so its ancestors are asked too. */
export function roomNameIn(store: Store, sessionId: string): string | undefined {
  const session = sessionById(store, sessionId);
  for (const { id } of session ? lineageOf(store, session).reverse() : []) {
    const prompt = latestRoomPrompt(store, id);
    if (prompt) return prompt.roomName;
  }
  return undefined;
}

/** Gateway rooms title their sessions the same way, and the sessions outlive a disbanded room. */
function belongsToGateway({ id, source, chat_id }: Pick<SessionRow, "id" | "source" | "chat_id">): boolean {
  return source === "bot_room" || isGatewaySessionId(id) || Boolean(chat_id?.startsWith("local-"));
}

/** A branch that the user made has the room's prompts, and its title with a number, but the room never reaches it. */
function isBranch(
  rootOf: RootFinder,
  { id, parent_session_id, title }: Pick<SessionRow, "id" | "parent_session_id" | "title">,
): boolean {
  // It outlives the session that it was made from, and then has no parent.
  const root = parent_session_id || / #\d+$/.test(title ?? "") ? rootOf(id) : undefined;
  return Boolean(root && parseObject(root.model_config)._branched_from);
}

type TitledSession = Pick<SessionRow, "id" | "source" | "chat_id" | "parent_session_id"> & { title: string };

/** Sessions with a room's title, most recently active first. One query, as a member can have hundreds of threads. */
export function titledSessions(store: Store): TitledSession[] {
  const rootOf = rootFinder(store);
  return store
    .prepare<[string, string], TitledSession>(
      `SELECT ${selectList(store, "sessions", ["id", "source", "chat_id", "parent_session_id", "title"])}
       FROM sessions WHERE title >= ? AND title < ?
       ORDER BY coalesce((SELECT max(timestamp) FROM messages WHERE session_id = sessions.id), started_at) DESC`,
    )
    .all(titlePrefix, `${titlePrefix}\u{10ffff}`)
    .filter((session) => !belongsToGateway(session) && !isBranch(rootOf, session));
}

/**
 * Sessions that hold a room's prompts without its title: they were renamed, or never got it. They are sought among
 * the newest, the lately active, and those whose new title gives them away. A session's row can be large, so the
 * search keeps to indexes.
 */
export function straySessions(store: Store): { session: SessionRow; prompt: RoomPrompt }[] {
  const ids = store
    .prepare<Record<string, unknown>, string>(
      `SELECT id FROM (
         SELECT * FROM (SELECT session_id AS id FROM messages ORDER BY messages.id DESC LIMIT @messages)
         UNION SELECT * FROM (SELECT id FROM sessions ORDER BY rowid DESC LIMIT @sessions)
         UNION SELECT id FROM sessions WHERE rowid IN (SELECT rowid FROM sessions WHERE title > '' AND title LIKE '_%${titlePrefix}%')
         EXCEPT SELECT id FROM sessions WHERE title >= @prefix AND title < @prefix || char(0x10ffff)
       ) AS candidate
       WHERE EXISTS (
         SELECT 1 FROM (
           SELECT content FROM messages WHERE session_id = candidate.id AND role = 'user' ORDER BY timestamp DESC LIMIT 3
         ) WHERE instr(CAST(content AS BLOB), CAST('${roomHeader} ' AS BLOB))
       )`,
    )
    .pluck()
    .all({ messages: lookBack.messages, sessions: lookBack.sessions, prefix: titlePrefix });
  const rootOf = rootFinder(store);
  return ids.flatMap((id) => {
    const [session, prompt] = [sessionById(store, id), latestRoomPrompt(store, id)];
    if (!session || !prompt || session.source === "tool" || belongsToGateway(session)) return [];
    // A branch outlives the session that it was made from, and then has no parent.
    return parseObject(session.model_config)._branched_from || isBranch(rootOf, session) ? [] : { session, prompt };
  });
}
