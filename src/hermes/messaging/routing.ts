import { join } from "node:path";
import { optionalJsonObject } from "../../system/files/json-file.ts";
import { asObject, asText, type JsonObject, parseObject } from "../../system/json.ts";
import type { Profile } from "../home.ts";
import type { Store } from "../store/connection.ts";
import type { OpenStores } from "../store/open-stores.ts";
import { hasTable } from "../store/schema.ts";

/** Where a gateway keeps a chat's session id. */
export interface Pointer {
  /** Whose folder holds it. A gateway that serves several profiles keeps all their pointers in its own. */
  owner: string;
  /** The `scope` of its `gateway_routing` row. Null where only sessions/sessions.json has it. */
  scope: string | null;
  sessionId: string;
  /** The model that was picked with `/model`. Without one, the gateway reads the config afresh for each message. */
  pickedModel: string | null;
}

/** One entry of a gateway's routing index. */
export interface ChatRoute {
  key: string;
  profile: string;
  platform: string;
  chatId: string | null;
  name: string | null;
  /** When a message last came in, by the gateway's wall clock: right to within a time zone. */
  usedAt: number;
  pointer: Pointer;
}

const routeLimit = 300;

interface Entry {
  key: string;
  scope: string | null;
  entry: JsonObject;
}

function storedEntries(store: Store): Entry[] {
  if (!hasTable(store, "gateway_routing")) return [];
  // Hermes restamps every row at each save, so the order is by the date inside, found without parsing.
  const sql = `SELECT scope, session_key AS key, entry_json AS json FROM gateway_routing WHERE rowid IN (
    SELECT rowid FROM gateway_routing ORDER BY substr(entry_json, instr(entry_json, '"updated_at"'), 36) DESC LIMIT ?)`;
  const rows = store.prepare<[number], { scope: string; key: string; json: string }>(sql).all(routeLimit);
  return rows.map(({ scope, key, json }) => ({ scope, key, entry: parseObject(json) }));
}

function mirroredEntries({ dir }: Profile): Entry[] {
  const mirror = optionalJsonObject(join(dir, "sessions", "sessions.json"));
  return Object.entries(mirror).map(([key, entry]) => ({ key, scope: null, entry: asObject(entry) }));
}

/** The most recently used entries, newest first. */
export function readRoutes(owner: Profile, stores: OpenStores): ChatRoute[] {
  const stored = stores.read(owner, storedEntries) ?? [];
  const routes = (stored.length > 0 ? stored : mirroredEntries(owner)).flatMap(({ key, scope, entry }) => {
    const [, namespace = "main", platformInKey] = key.split(":");
    const origin = asObject(entry.origin);
    const [sessionId, platform] = [asText(entry.session_id), asText(entry.platform) ?? platformInKey];
    if (!sessionId || !platform) return [];
    return {
      key,
      profile: namespace === "main" ? owner.name : namespace.replace(/~$/, ""),
      platform,
      chatId: asText(origin.chat_id),
      name: asText(origin.chat_name) ?? asText(entry.display_name) ?? asText(origin.user_name),
      usedAt: Date.parse(String(entry.updated_at)) || 0,
      pointer: { owner: owner.name, scope, sessionId, pickedModel: asText(asObject(entry.model_override).model) },
    };
  });
  return routes.sort((a, b) => b.usedAt - a.usedAt).slice(0, routeLimit);
}

/** The chats whose cut-off turn a gateway may take up again when it starts. */
export function countCutOffChats(store: Store): number {
  return storedEntries(store).filter(({ entry }) => entry.resume_pending === true && !entry.suspended).length;
}

/** Only a pointer in the gateway's store can be changed, and changed back. */
export function isStoredPointer(pointer: Pointer | null | undefined): pointer is Pointer & { scope: string } {
  return typeof pointer?.scope === "string";
}
