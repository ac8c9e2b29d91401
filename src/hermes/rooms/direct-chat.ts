import type { Store } from "../store/connection.ts";
import { contentText, recentMessages } from "../store/messages.ts";
import { privateTurnOpening, roomHeader } from "../store/prompts.ts";
import { lastActivity, type SessionRow, selectSessions, sessionByTitle, tipOf } from "../store/sessions.ts";
import { conversationFrom } from "./conversation-from.ts";
import type { Conversation } from "./room.ts";
import { directChatTitle, retiredWords, titlePrefix } from "./titles.ts";

const candidateLimit = 20;
/** Leaves out the sessions that no person types into. The `+` keeps the query on the index of start times. */
const interactive = `+source NOT IN ('tool', 'subagent', 'cron', 'bot_room', 'kanban', 'webhook', 'batch', 'hermes-fix')
  AND coalesce(archived, 0) = 0 AND message_count > 0 AND coalesce(title, '') NOT LIKE '${titlePrefix}%'
  AND coalesce(title, '') NOT LIKE '%hermes-fix%' AND coalesce(model_config, '') NOT LIKE '%room_plumbing%'
  AND coalesce(model_config, '') NOT LIKE '%_delegate_from%'
  ${retiredWords.map((word) => `AND coalesce(title, '') NOT LIKE '${word} ____-__-__ %'`).join(" ")}`;

/** A retired room session, a probe or a successor that has lost its title is known by its prompts. */
function holdsOthersPrompts(store: Store, session: SessionRow): boolean {
  const prompts = recentMessages(store, session.id, 6)
    .filter((row) => row.role === "user")
    .map(contentText);
  return (
    prompts.some((text) => text.startsWith(roomHeader) || text.startsWith("[CONTEXT HANDOVER")) ||
    (prompts.length > 0 && prompts.every((text) => text.startsWith(privateTurnOpening)))
  );
}

function latestInteractive(store: Store, inRooms: Set<string>): SessionRow | undefined {
  return selectSessions(store, `${interactive} ORDER BY started_at DESC LIMIT ?`, candidateLimit)
    .filter((session) => !inRooms.has(session.id))
    .map((session) => ({ session, at: lastActivity(store, session) }))
    .sort((a, b) => b.at - a.at)
    .map(({ session }) => session)
    .find((session) => !inRooms.has(tipOf(store, session).id) && !holdsOthersPrompts(store, session));
}

/** A Bot's own chat: the session titled `Bot Chat`, else the latest that a person used outside any room. */
export function findDirectChat(store: Store, inRooms: Set<string>): Conversation | null {
  const entry = sessionByTitle(store, directChatTitle) ?? latestInteractive(store, inRooms);
  return entry ? conversationFrom(store, entry) : null;
}
