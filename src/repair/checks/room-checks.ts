import type { Home } from "../../hermes/home.ts";
import { findRooms } from "../../hermes/rooms/find-rooms.ts";
import type { Room } from "../../hermes/rooms/room.ts";
import { OpenStores } from "../../hermes/store/open-stores.ts";
import { acceptanceText } from "../../text/catalog.ts";
import { type Check, checkOf } from "../context.ts";
import type { PlannedRoom } from "../conversation.ts";
import { roomOf } from "../conversation.ts";
import type { Target } from "../plan.ts";

async function readRooms(home: Home): Promise<Room[]> {
  const stores = new OpenStores();
  try {
    return await findRooms(home, stores);
  } finally {
    stores.close();
  }
}

function isSameRoom(before: PlannedRoom, now: Room | undefined): boolean {
  if (!now || !before.roster.every((profile) => now.seats.some((seat) => seat.profile === profile))) return false;
  const log = now.log ?? [];
  // Only the end of a log is kept, so older entries may have scrolled out of it.
  const oldestKept = log[0]?.at ?? 0;
  return before.entries.every(({ id, at }) => at < oldestKept || log.some((entry) => entry.id === id));
}

/** One check for each room among the targets, and one for each member that was to be unblocked. */
export async function roomChecks(home: Home, targets: Target[]): Promise<Check[]> {
  const rooms = await readRooms(home);
  return targets.flatMap((target) => {
    const before = roomOf(target);
    if (!before) return [];
    const now = rooms.find(({ id }) => id === before.id);
    const isFirstOfRoom = target === targets.find((each) => roomOf(each)?.id === before.id);
    const free = !now?.seats.find(({ profile }) => profile === target.profile)?.blocker;
    return [
      ...(isFirstOfRoom
        ? [
            checkOf(
              "room",
              target,
              isSameRoom(before, now),
              acceptanceText.sameRoom({ name: before.name }),
              acceptanceText.roomChanged({ name: before.name }),
            ),
          ]
        : []),
      ...(target.action === "unblock"
        ? [checkOf("unblocked", target, free, acceptanceText.unblocked(target), acceptanceText.stillBlocked(target))]
        : []),
    ];
  });
}
