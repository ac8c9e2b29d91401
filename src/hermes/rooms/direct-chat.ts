import type { Store } from "../store/connection.ts";
import { contentText, skimRecentMessages } from "../store/messages.ts";
import { privateTurnOpening, roomHeader } from "../store/prompts.ts";
import { lastActivity, latestSessions, type SessionRow, sessionByTitle, tipOf } from "../store/sessions.ts";
import type { Chat } from "./chat.ts";
import { lineageFrom } from "./lineage-from.ts";
import { directChatTitle, retiredWords, titlePrefix } from "./titles.ts";

const candidateLimit = 200;
const directChatLimit = 20;
const inUseMs = 7 * 86_400_000;
/** How a session ends when its user moves on, rather than when a window closes. */
const leftForGood = ["cli_close", "new_session", "session_reset", "user_exit"];
/** Leaves out the sessions that no person types into. */
const interactive = `source NOT IN ('tool', 'subagent', 'cron', 'bot_room', 'kanban', 'webhook', 'batch', 'hermes-fix')
  AND coalesce(archived, 0) = 0 AND message_count > 0 AND coalesce(title, '') NOT LIKE '${titlePrefix}%'
  AND coalesce(title, '') NOT LIKE '%hermes-fix%' AND coalesce(model_config, '') NOT LIKE '%room_plumbing%'
  AND coalesce(model_config, '') NOT LIKE '%_delegate_from%'
  ${retiredWords.map((word) => `AND coalesce(title, '') NOT LIKE '${word} ____-__-__ %'`).join(" ")}`;

/** A retired room session, a probe or a successor that has lost its title is known by its prompts. */
function holdsOthersPrompts(store: Store, session: SessionRow): boolean {
  const prompts = skimRecentMessages(store, session.id, 6)
    .filter((row) => row.role === "user")
    .map(contentText);
  return (
    prompts.some((text) => text.startsWith(roomHeader) || text.startsWith("[CONTEXT HANDOVER")) ||
    (prompts.length > 0 && prompts.every((text) => text.startsWith(privateTurnOpening)))
  );
}

/** The sessions that people have used lately, most recent first. */
export function recentSessions(store: Store): SessionRow[] {
  return latestSessions(store, interactive, candidateLimit);
}

/**
 * A Bot's own chats: the session titled `Bot Chat`, and those of `recent` that are still in use. With neither, the
 * latest. Sessions in `taken` belong to a room or a messaging chat.
 */
export function findDirectChats(
  store: Store,
  profile: string,
  recent: SessionRow[],
  taken: Set<string>,
  now: number,
): Chat[] {
  const titled = sessionByTitle(store, directChatTitle);
  const seen = new Set(taken);
  const chats: Chat[] = [];
  for (const entry of titled ? [titled, ...recent] : recent) {
    if (chats.length === directChatLimit) break;
    if (chats.length > 0 && now - lastActivity(store, entry) > inUseMs) break;
    const tip = tipOf(store, entry);
    if (entry !== titled && (seen.has(entry.id) || seen.has(tip.id) || holdsOthersPrompts(store, entry))) continue;
    if (chats.length > 0 && leftForGood.includes(tip.end_reason ?? "")) continue;
    const conversation = lineageFrom(store, entry);
    for (const id of conversation.lineage) seen.add(id);
    const id = `${profile}/${conversation.lineage[0]}`;
    chats.push({ id, profile, platform: entry.source, name: entry.title, conversation, messaging: null });
  }
  return chats;
}
