import { pathInHome } from "../../evidence.ts";
import type { Finding } from "../../finding.ts";
import type { Home } from "../../home.ts";
import type { OpenStores } from "../../store/open-stores.ts";
import type { Room } from "../room.ts";
import { SessionAssigner } from "./assign-sessions.ts";
import { buildRoom } from "./build-room.ts";
import { readDesktopRecords } from "./desktop-records.ts";
import { closedByGateway, outdatedDesktop, readUnifiedSigns } from "./gateway-takeover.ts";
import type { RoomRecord } from "./room-record.ts";
import { withProfileNames } from "./roster.ts";

/**
 * The rooms that Desktop drives itself. No single file lists them, so they are pieced together from Desktop's
 * storage, its mirror, and the members' sessions. A gateway room that an outdated Desktop still tries to drive
 * is not listed twice: the finding is added to that room.
 */
export async function findDesktopRooms(home: Home, stores: OpenStores, gatewayRooms: Room[]): Promise<Room[]> {
  const { records, bots, deletedIds, deletedNames, problems } = await readDesktopRecords(home);
  for (const record of records) record.members = withProfileNames(record.members, bots);
  const recorded = new Set(records);
  const groups = new Set([...bots.values()].flatMap((bot) => bot.groups));

  const assigner = new SessionAssigner(records);
  for (const profile of home.profiles) stores.read(profile, (store) => assigner.addTitled(store, profile.name));
  for (const [profile, bot] of bots) {
    const names = bot.groups.filter((name) => !gatewayRooms.some((room) => room.name === name));
    for (const name of names) assigner.addMembership(name, profile);
  }
  for (const profile of home.profiles) stores.read(profile, (store) => assigner.addStrays(store, profile.name));

  const disbanded = (record: RoomRecord): boolean =>
    !recorded.has(record) && (deletedIds.has(record.id) || (deletedNames.has(record.name) && !groups.has(record.name)));
  const rooms = records.flatMap((record) => {
    const gatewayRoom = gatewayRooms.find(({ id }) => id === record.id);
    gatewayRoom?.findings.push(...outdatedDesktop(record, gatewayRoom));
    if (gatewayRoom || record.onGateway || disbanded(record)) return [];
    // A Bot's list of groups holds names, and a name that was used again belongs to the later room.
    const ownsName = records.find(({ name }) => name === record.name) === record;
    const room = buildRoom({
      home,
      stores,
      record,
      bots: ownsName ? bots : new Map(),
      traces: assigner.tracesIn(record),
    });
    return room.seats.length > 0 || recorded.has(record) ? room : [];
  });

  const findings: Finding[] = [...problems].map(([path, { code, text }]) => ({
    code,
    text,
    evidence: path.startsWith(home.root) ? pathInHome(home, path) : "Desktop storage",
  }));
  // With no room to carry them, the faults are listed with the other files that could not be read.
  if (rooms.length === 0) {
    for (const [path, problem] of problems) stores.problems.set(path, problem);
    return [];
  }
  const unified = readUnifiedSigns(home, stores, gatewayRooms);
  return rooms.map((room) => ({
    ...room,
    findings: [...findings],
    closed: closedByGateway(room, home, stores, unified),
  }));
}
