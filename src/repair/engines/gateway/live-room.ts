import { setTimeout as sleep } from "node:timers/promises";
import { findGatewayRooms } from "../../../hermes/rooms/gateway/find-gateway-rooms.ts";
import type { Room } from "../../../hermes/rooms/room.ts";
import { OpenStores } from "../../../hermes/store/open-stores.ts";
import { Problem } from "../../../system/problem.ts";
import { gatewayRepairText } from "../../../text/catalog.ts";
import type { RunContext, Workshop } from "../../context.ts";
import type { Target } from "../../plan.ts";

const pollMs = 200;

export type LiveRoom = Room & { store: NonNullable<Room["store"]> };

/** The target's room as its files show it now. An update of Hermes can move a room to another engine at any start. */
export function liveRoom({ home }: Pick<Workshop, "home">, target: Target): LiveRoom {
  const stores = new OpenStores();
  try {
    const room = findGatewayRooms(home, stores).find(({ id }) => id === target.room?.id);
    if (room?.store && room.engine === target.engine && !room.closed) return { ...room, store: room.store };
    const [unreadable] = stores.problems.values();
    throw unreadable ?? new Problem("refused", "room_moved", gatewayRepairText.roomMoved(target));
  } finally {
    stores.close();
  }
}

/** The first value that `look` finds, or undefined at the deadline. */
export async function poll<Value>(
  signal: AbortSignal,
  seconds: number,
  look: () => Value | undefined | false,
): Promise<Value | undefined> {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    signal.throwIfAborted();
    const found = look();
    if (found || Date.now() >= deadline) return found || undefined;
    await sleep(pollMs);
  }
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
  if (!target.room) return;
  await poll(context.signal, context.run.plan.thresholds.marker_seconds, () => !isWorking(liveRoom(context, target)));
  const room = liveRoom(context, target);
  if (room.busy) throw roomIsBusy(room);
}
