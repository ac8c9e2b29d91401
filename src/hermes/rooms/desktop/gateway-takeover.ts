import { asObject, asText, parseObject } from "../../../system/json.ts";
import { desktopRoomText } from "../../../text/catalog.ts";
import type { Finding } from "../../finding.ts";
import { type Home, profileNamed } from "../../home.ts";
import type { Store } from "../../store/connection.ts";
import type { OpenStores } from "../../store/open-stores.ts";
import { hasTable } from "../../store/schema.ts";
import { lastActivity, sessionById } from "../../store/sessions.ts";
import { receiptPrefix } from "../gateway/member-sessions.ts";
import type { Closure, Room } from "../room.ts";
import { newestEntryAt, type RoomRecord } from "./room-record.ts";

function newestReceiptActivity(store: Store): number {
  if (!hasTable(store, "state_meta")) return 0;
  const receipt = store
    .prepare<[string, string], { key: string; value: string }>(
      "SELECT key, value FROM state_meta WHERE key >= ? AND key < ? ORDER BY +rowid DESC LIMIT 1",
    )
    .get(receiptPrefix, `${receiptPrefix}\u{10ffff}`);
  if (!receipt) return 0;
  const id = asText(asObject(parseObject(receipt.value).entry).session_id) ?? receipt.key.slice(receiptPrefix.length);
  const session = sessionById(store, id);
  return session ? lastActivity(store, session) : 0;
}

function isAdopted(store: Store, sessionIds: string[]): boolean {
  if (!hasTable(store, "state_meta")) return false;
  const receipt = store.prepare("SELECT 1 FROM state_meta WHERE key = ?");
  return sessionIds.some((id) => receipt.get(receiptPrefix + id));
}

function lastUse({ log, seats }: Room): number {
  return Math.max(log?.at(-1)?.at ?? 0, ...seats.map(({ sessions }) => sessions[0]?.lastActivity ?? 0));
}

/** What the unified runtime has left in a home. */
interface UnifiedSigns {
  /** When it was last at work, or zero. */
  at: number;
  roomNames: Set<string>;
}

export function readUnifiedSigns(home: Home, stores: OpenStores, gatewayRooms: Room[]): UnifiedSigns {
  const unified = gatewayRooms.filter(({ engine }) => engine === "unified");
  const receipts = home.profiles.map((profile) => stores.read(profile, newestReceiptActivity) ?? 0);
  return { at: Math.max(...receipts, ...unified.map(lastUse)), roomNames: new Set(unified.map(({ name }) => name)) };
}

/**
 * The unified runtime keeps only those Desktop rooms running that span machines. Its tables prove nothing,
 * as one release went back to the old engine: it must have been at work since this room last was.
 */
export function closedByGateway(room: Room, home: Home, stores: OpenStores, unified: UnifiedSigns): Closure | null {
  const replaced = unified.at > lastUse(room) || unified.roomNames.has(room.name);
  if (replaced && !room.seats.some(({ remote }) => remote)) {
    const evidence = `state.db: state_meta ${receiptPrefix}*`;
    return { code: "room_read_only", text: desktopRoomText.readOnly(), evidence };
  }
  const adopted = room.seats.find(({ profile, sessions: [current] }) => {
    const owner = profileNamed(home, profile);
    return owner && current && stores.read(owner, (store) => isAdopted(store, current.lineage));
  });
  if (!adopted) return null;
  const evidence = `${adopted.profile}: state_meta has a receipt for session ${adopted.sessions[0]?.sessionId}`;
  return { code: "sessions_adopted", text: desktopRoomText.adopted(), evidence };
}

/** A Desktop that shows messages which the gateway's room never got has been prompting the members itself. */
export function outdatedDesktop(record: RoomRecord, gatewayRoom: Room): Finding[] {
  if (record.onGateway || newestEntryAt(record, "user") <= lastUse(gatewayRoom)) return [];
  const evidence = `${record.stored ? "Desktop storage" : "profile.yaml"}: Desktop drives room ${record.id}`;
  return [{ code: "desktop_needs_update", text: desktopRoomText.needsUpdate(), evidence }];
}
