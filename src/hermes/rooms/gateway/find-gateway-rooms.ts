import { gatewayRoomText } from "../../../text/catalog.ts";
import { rowEvidence } from "../../evidence.ts";
import type { Finding } from "../../finding.ts";
import type { Home } from "../../home.ts";
import type { OpenStores } from "../../store/open-stores.ts";
import type { Room, RoomEntry } from "../room.ts";
import { addressees, isScheduled } from "./addressees.ts";
import { readSeat } from "./gateway-seat.ts";
import { isNearlyFull, type RoomEvent, readLedger } from "./room-ledger.ts";
import { findRoomRecords, type RoomMember, type RoomRecord } from "./room-records.ts";

function visibleLog(events: RoomEvent[], members: RoomMember[]): RoomEntry[] {
  const speaker = (memberId: unknown): string =>
    members.find((member) => member.memberId === memberId)?.profile ?? String(memberId);
  return events
    .filter(({ kind }) => kind === "message.user" || kind === "message.member")
    .map((event) => {
      const { id, at, kind, payload } = event;
      const thread = typeof payload.thread_id === "string" ? payload.thread_id : null;
      const entry = { id, at, text: String(payload.text ?? ""), thread };
      if (kind === "message.member") return { ...entry, profile: speaker(payload.member_id) };
      const wakes = addressees(event, events, members).map(({ memberId }) => memberId);
      return { ...entry, profile: null, wakes, scheduled: isScheduled(event) };
    });
}

function readRoom(home: Home, stores: OpenStores, record: RoomRecord): Room | undefined {
  const { members, ...identity } = record;
  const readAt = Date.now();
  const ledger = stores.readFile(record.store.path, (store) => store.transaction(readLedger)(store, record.id));
  if (!ledger) return undefined;
  const seats = members.map((member) => readSeat({ home, stores, record, ledger }, member));
  const findings: Finding[] = [];
  if (stores.readFile(record.store.path, (store) => isNearlyFull(store, record.id))) {
    const evidence = rowEvidence(home, record.store.path, "hosted_rooms", record.id);
    findings.push({ code: "room_log_full", text: gatewayRoomText.logFull(), evidence });
  }
  return {
    ...identity,
    seats: seats.map(({ seat }) => seat),
    log: visibleLog(ledger.events, members),
    logCurrentAt: readAt,
    busy: ledger.openTasks.length > 0 || ledger.pending.length > 0 || seats.some(({ admitted }) => admitted),
    findings,
  };
}

/** The `hosted` and `unified` rooms. A store that cannot be read is left in `stores.problems`. */
export function findGatewayRooms(home: Home, stores: OpenStores): Room[] {
  return findRoomRecords(home, stores).flatMap((record) => readRoom(home, stores, record) ?? []);
}
