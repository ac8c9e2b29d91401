import { join } from "node:path";
import { readTextFile } from "../../../system/files/text-file.ts";
import { isObject, parseJson } from "../../../system/json.ts";
import { Problem } from "../../../system/problem.ts";
import { gatewayRoomText } from "../../../text/catalog.ts";
import { rowEvidence } from "../../evidence.ts";
import type { Home } from "../../home.ts";
import type { Store } from "../../store/connection.ts";
import type { OpenStores } from "../../store/open-stores.ts";
import { hasTable } from "../../store/schema.ts";
import type { Closure, Room, Seat } from "../room.ts";

export const roomOwnerPrefix = "gateway.hosted.owner.v1:";
export const sharedStoreName = "shared-state.db";

export type RoomMember = Pick<Seat, "profile" | "handle" | "memberId" | "remote">;

/** The one copy of a room that counts. */
export interface RoomRecord extends Pick<Room, "id" | "name" | "closed"> {
  engine: "hosted" | "unified";
  store: NonNullable<Room["store"]>;
  members: RoomMember[];
}

interface Copy {
  room_id: string;
  name: string;
  members_json: string;
  authority_gateway_id: string;
  disbanded_at: number | null;
  /** A unified gateway has claimed it. */
  owned: boolean;
  store: RoomRecord["store"];
}

function copiesIn(store: Store, place: Copy["store"]): Copy[] {
  if (!hasTable(store, "hosted_rooms")) return [];
  const owner = hasTable(store, "state_meta") ? store.prepare("SELECT 1 FROM state_meta WHERE key = ?") : undefined;
  return store
    .prepare<[], Omit<Copy, "owned" | "store">>(
      "SELECT room_id, name, members_json, authority_gateway_id, disbanded_at FROM hosted_rooms ORDER BY created_at",
    )
    .all()
    .map((row) => ({ ...row, owned: owner?.get(roomOwnerPrefix + row.room_id) !== undefined, store: place }));
}

/** Disbanded rooms whose rows Hermes has since removed. Stale copies of them stay in other files. */
function retiredIdsIn(store: Store): string[] {
  if (!hasTable(store, "hosted_room_retired_ids")) return [];
  return store.prepare<[], string>("SELECT room_id FROM hosted_room_retired_ids").pluck().all();
}

function membersOf(copy: Copy): RoomMember[] {
  return [parseJson(copy.members_json)]
    .flat()
    .filter(isObject)
    .map((member) => ({
      memberId: String(member.member_id),
      profile: String(member.profile),
      handle: String(member.handle),
      remote: isObject(member.target) && member.target.kind !== "local",
    }));
}

function isForeign(home: Home, copy: Copy): boolean {
  try {
    const installId = readTextFile(join(home.root, "install_id"), 1024).trim().toLowerCase();
    return copy.authority_gateway_id !== `install:${installId}`;
  } catch (error) {
    if (error instanceof Problem) return false;
    throw error;
  }
}

function whyClosed(home: Home, copy: Copy, classicPath: string): Closure | null {
  if (copy.owned) return null;
  const evidence = rowEvidence(home, copy.store.path, "hosted_rooms", copy.room_id);
  if (copy.authority_gateway_id.endsWith(":gateway-store")) {
    return { code: "room_frozen", text: gatewayRoomText.frozen(), evidence };
  }
  if (copy.store.path !== classicPath) return { code: "room_orphaned", text: gatewayRoomText.orphaned(), evidence };
  return isForeign(home, copy) ? { code: "room_foreign", text: gatewayRoomText.foreign(), evidence } : null;
}

/** Hermes has moved its rooms twice and leaves the old rows behind, so one id can sit in three files. */
export function findRoomRecords(home: Home, stores: OpenStores): RoomRecord[] {
  const shared = { profile: "default", path: join(home.root, sharedStoreName) };
  const places = [shared, ...home.profiles.map((profile) => ({ profile: profile.name, path: profile.storePath }))];
  const copies = places.flatMap((place) => stores.readFile(place.path, (store) => copiesIn(store, place)) ?? []);
  if (copies.length === 0) return [];
  const retired = new Set(places.flatMap((place) => stores.readFile(place.path, retiredIdsIn) ?? []));
  const hasShared = stores.readFile(shared.path, () => true) ?? stores.problems.has(shared.path);
  const classicPath = hasShared ? shared.path : join(home.root, "state.db");

  const chosen = new Map<string, Copy>();
  for (const copy of copies) {
    const earlier = chosen.get(copy.room_id);
    if (!earlier || (copy.owned && !earlier.owned)) chosen.set(copy.room_id, copy);
  }
  return [...chosen.values()]
    .filter((copy) => copy.disbanded_at === null && (copy.owned || !retired.has(copy.room_id)))
    .map((copy) => ({
      id: copy.room_id,
      name: copy.name,
      engine: copy.owned ? "unified" : "hosted",
      closed: whyClosed(home, copy, classicPath),
      store: copy.store,
      members: membersOf(copy),
    }));
}
