import type { Conversation } from "../rooms/room.ts";
import type { Store } from "./connection.ts";
import { contentText, recentMessages } from "./messages.ts";
import { lastActivity, lineageOf, type SessionRow, selectSessions, sessionByTitle, tipOf } from "./sessions.ts";

const candidateLimit = 20;
/** Sessions that no person types into. The `+` keeps the query on the index of start times. */
const interactive = `+source NOT IN ('tool', 'subagent', 'cron', 'bot_room', 'kanban', 'webhook', 'batch', 'hermes-fix')
  AND coalesce(archived, 0) = 0 AND message_count > 0 AND coalesce(title, '') NOT LIKE 'Group: %'
  AND coalesce(title, '') NOT LIKE '%hermes-fix%' AND coalesce(model_config, '') NOT LIKE '%room_plumbing%'
  AND coalesce(model_config, '') NOT LIKE '%_delegate_from%'
  AND coalesce(title, '') NOT LIKE 'Retired ____-__-__ %' AND coalesce(title, '') NOT LIKE 'Undone ____-__-__ %'`;

/** A retired room session, a probe or a successor that has lost its title is known by its prompts. */
function holdsOthersPrompts(store: Store, session: SessionRow): boolean {
  const prompts = recentMessages(store, session.id, 6).filter((row) => row.role === "user");
  return (
    prompts.some((row) => /^\[(?:Group chat:|CONTEXT HANDOVER)/.test(contentText(row))) ||
    (prompts.length > 0 && prompts.every((row) => contentText(row).startsWith("[System: hermes-fix")))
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
  const entry = sessionByTitle(store, "Bot Chat") ?? latestInteractive(store, inRooms);
  if (!entry) return null;
  const tip = tipOf(store, entry);
  return {
    sessionId: tip.id,
    entryId: entry.id,
    lineage: lineageOf(store, tip).map((row) => row.id),
    title: entry.title ?? "",
    thread: null,
    lastActivity: lastActivity(store, tip),
    staleMapping: null,
  };
}
