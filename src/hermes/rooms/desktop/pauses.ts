import { desktopRoomText } from "../../../text/catalog.ts";
import { memberEntries } from "../../desktop/members.ts";
import type { RoomEntry, Seat } from "../room.ts";
import type { RoomRecord } from "./room-record.ts";

const minuteMs = 60_000;
/** Desktop's own limits: for a silent turn, and for a whole turn in earlier and in later builds. */
export const turnLimitsMs = { idle: 3 * minuteMs, short: 20 * minuteMs, long: 180 * minuteMs };

/**
 * Desktop writes the marker for healthy turns too, and clears it when it next finds the session idle.
 * It is dead once it has outlived a later message from the user, or the longest turn with no reply to show.
 */
function markerIsDead(seat: Seat, log: RoomEntry[]): boolean {
  const now = Date.now();
  const askedAt = (until: number): number => log.findLast(({ profile, at }) => profile === null && at < until)?.at ?? 0;
  // A first turn has no session row to show for itself yet.
  const activeAt = seat.sessions[0]?.lastActivity ?? askedAt(now);
  if (now - activeAt < turnLimitsMs.short) return false;
  if (askedAt(now - turnLimitsMs.idle) > activeAt) return true;
  return (
    now - activeAt > turnLimitsMs.long && !log.some(({ profile, at }) => profile === seat.profile && at >= activeAt)
  );
}

/** Adds the hold and the stranded marker that Desktop's storage has for this seat. */
export function withPauses(seat: Seat, record: RoomRecord, log: RoomEntry[], turnRunning: boolean): Seat {
  const evidenceOf = (field: string): string | undefined => {
    const entry = memberEntries(record.stored?.fields[field], record.members, seat.profile).find(
      ({ value }) => value !== null && value !== false,
    );
    return entry && `Desktop storage: ${field}[${entry.key}]`;
  };
  const [held, stranded] = [evidenceOf("holds"), evidenceOf("stranded")];
  const hold = held ? { code: "held", text: desktopRoomText.held({ handle: seat.handle }), evidence: held } : null;
  if (!stranded) return { ...seat, hold };
  if (!turnRunning && markerIsDead(seat, log)) {
    const finding = { code: "stranded_marker", text: desktopRoomText.strandedDead(), evidence: stranded };
    return { ...seat, hold, blocker: { kind: "stranded", finding } };
  }
  const pending = { code: "turn_awaited", text: desktopRoomText.strandedPending(), evidence: stranded };
  return { ...seat, hold, findings: [...seat.findings, pending] };
}
