import { findGatewayRooms } from "../../../hermes/rooms/gateway/find-gateway-rooms.ts";
import type { Room } from "../../../hermes/rooms/room.ts";
import { OpenStores } from "../../../hermes/store/open-stores.ts";
import { poll } from "../../../system/poll.ts";
import { Problem } from "../../../system/problem.ts";
import { gatewayRepairText } from "../../../text/catalog.ts";
import type { RepairContext, RunContext } from "../../context.ts";
import { roomOf } from "../../conversation.ts";
import type { Target } from "../../plan.ts";

export type LiveRoom = Room & { store: NonNullable<Room["store"]> };

/** The target's room as its files show it now. An update of Hermes can move a room to another engine at any start. */
export function liveRoom({ home }: Pick<RepairContext, "home">, target: Target): LiveRoom {
  const stores = new OpenStores();
  try {
    const room = findGatewayRooms(home, stores).find(({ id }) => id === roomOf(target)?.id);
    if (room?.store && `${room.engine}_room` === target.conversation.kind && !room.closed)
      return { ...room, store: room.store };
    const [unreadable] = stores.problems.values();
    throw unreadable ?? new Problem("refused", "room_moved", gatewayRepairText.roomMoved(target));
  } finally {
    stores.close();
  }
}

export function pollRoom<Value>(
  signal: AbortSignal,
  seconds: number,
  look: () => Value | undefined | false,
): Promise<Value | undefined> {
  return poll(look, { seconds, everyMs: 200, signal });
}

/** Busy with work that will end by itself. */
export function isWorking(room: Room): boolean {
  return room.busy && room.seats.every((seat) => !seat.blocker || seat.blocker.kind === "admission");
}

export function roomIsBusy({ name }: Room): Problem {
  return new Problem("refused", "room_busy", gatewayRepairText.roomBusy({ room: name }));
}

/** A turn that is queued now would run ahead of our change, or reach a new session ahead of its handover. */
export async function awaitIdleRoom(context: RunContext, target: Target): Promise<void> {
  if (!roomOf(target)) return;
  await pollRoom(
    context.signal,
    context.run.plan.thresholds.marker_seconds,
    () => !isWorking(liveRoom(context, target)),
  );
  const room = liveRoom(context, target);
  if (room.busy) throw roomIsBusy(room);
}
