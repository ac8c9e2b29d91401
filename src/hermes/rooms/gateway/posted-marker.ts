import { Problem } from "../../../system/problem.ts";
import { gatewayRepairText } from "../../../text/catalog.ts";
import type { Store } from "../../store/connection.ts";
import { selectEvents } from "./room-ledger.ts";
import { endsTurnOf, turnFrom } from "./room-turns.ts";

/** How the member's turn on a posted marker ended. Undefined while it is still to end. */
export function endOfTurn(
  store: Store,
  roomId: string,
  memberId: string,
  eventId: string,
): { error: string | null } | undefined {
  const [posted] = selectEvents(store, roomId, "event_id = ?", eventId);
  if (!posted) throw new Problem("failed", "marker_not_posted", gatewayRepairText.markerNotPosted());
  for (const event of selectEvents(store, roomId, "seq > ? ORDER BY seq", posted.seq)) {
    const ours = event.payload.discussion_event_id === eventId;
    if (ours && endsTurnOf(event, memberId)) {
      const { status, error } = turnFrom(store, roomId, event);
      return { error: status === "replied" || status === "passed" ? null : (error ?? status) };
    }
    if (event.kind === "room.stop_requested" || (ours && event.kind === "room.activity")) return { error: "cancelled" };
  }
  return undefined;
}
