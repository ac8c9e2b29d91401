import { type JsonObject, parseObject } from "../../system/json.ts";
import { readColumns, writeColumns } from "../store/columns.ts";
import type { Store } from "../store/connection.ts";
import { descendantsOf, sessionById } from "../store/sessions.ts";

// A chat's row in `gateway_routing`. sessions/sessions.json is only its mirror, which the gateway writes anew.

export interface RouteKey {
  scope: string;
  key: string;
}

/** A chat pointed at a session, which may be the one that it had. The other fields are as they were before. */
export interface Repointing {
  kind: "pointer";
  from: string;
  to: string;
  tokens: number;
  suspended: boolean;
  /** The model picked with `/model` is dropped. Its address may hold a secret, so only the backup keeps it. */
  dropsModel: boolean;
}

/** Empty where the gateway has no such chat. */
export function routeEntry(store: Store, { scope, key }: RouteKey): JsonObject {
  const sql = "SELECT entry_json FROM gateway_routing WHERE scope = ? AND session_key = ?";
  return parseObject(store.prepare<[string, string], string>(sql).pluck().get(scope, key));
}

function editEntry(store: Store, route: RouteKey, fields: JsonObject): void {
  store
    .prepare("UPDATE gateway_routing SET entry_json = ? WHERE scope = ? AND session_key = ?")
    .run(JSON.stringify({ ...routeEntry(store, route), ...fields }), route.scope, route.key);
}

export function planRepointing(entry: JsonObject, from: string, to: string, dropsModel: boolean): Repointing {
  return {
    kind: "pointer",
    from,
    to,
    tokens: Number(entry.last_prompt_tokens) || 0,
    suspended: entry.suspended === true,
    dropsModel: dropsModel && Boolean(entry.model_override),
  };
}

/** A gateway that starts would otherwise take the chat's cut-off turn up again, with the Bot's tools. */
const noResume = { resume_pending: false, resume_reason: null, last_resume_marked_at: null };

/** Safe to repeat. */
export function applyRepointing(store: Store, route: RouteKey, { to, dropsModel }: Repointing): void {
  editEntry(store, route, {
    session_id: to,
    // The gateway trusts this count over the session itself, and would compress it again.
    last_prompt_tokens: 0,
    // The next message would start an empty session.
    suspended: false,
    ...noResume,
    ...(dropsModel && { model_override: undefined }),
  });
}

/** Safe to repeat. `saved` is the entry in the backup. A model picked since is kept. */
export function undoRepointing(store: Store, route: RouteKey, change: Repointing, saved: JsonObject): void {
  const now = routeEntry(store, route);
  const moves = now.session_id !== change.from;
  editEntry(store, route, {
    session_id: change.from,
    ...(moves && noResume),
    ...((moves || !now.last_prompt_tokens) && { last_prompt_tokens: change.tokens, suspended: change.suspended }),
    ...(change.dropsModel && !now.model_override && { model_override: saved.model_override }),
  });
}

/** The session's id, and those of the sessions that Hermes' compressions have made of it. */
export function sessionAndHeirs(store: Store, sessionId: string): string[] {
  const row = sessionById(store, sessionId);
  return row ? descendantsOf(store, row).map(({ id }) => id) : [sessionId];
}

// A gateway that has lost a chat's pointer takes the latest open session that has these.
const chatColumns = ["session_key", "user_id", "chat_id", "chat_type", "thread_id", "display_name", "origin_json"];

export function joinChat(store: Store, { from, to }: Repointing): void {
  writeColumns(store, to, readColumns(store, from, [...chatColumns, "transport_profile"]));
}

export function leaveChat(store: Store, { to }: Repointing): void {
  for (const id of sessionAndHeirs(store, to)) writeColumns(store, id, { session_key: null, chat_type: null });
}
