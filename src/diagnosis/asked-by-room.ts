import { maxClockDriftMs } from "../hermes/logs/calibrate.ts";
import type { Member } from "./member.ts";

/** The latest prompt came from a Desktop room: its header says so, or the room shows the user asking at that time. */
export function askedByRoom({ room, exchange }: Member): boolean {
  if (room?.engine !== "desktop" || exchange?.origin !== "plain") return exchange?.origin === "room";
  return (room.log ?? []).some(({ profile, at }) => profile === null && Math.abs(at - exchange.at) < maxClockDriftMs);
}
