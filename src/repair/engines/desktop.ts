import { canStartChild } from "../../hermes/gateway/launcher.ts";
import { hasManagedScope } from "../../hermes/gateway/no-tools.ts";
import { converse } from "../../hermes/gateway/stdio-session.ts";
import type { Store } from "../../hermes/store/connection.ts";
import { sessionByTitle, tipIdOf } from "../../hermes/store/sessions.ts";
import { gatewayText } from "../../text/catalog.ts";
import { profileOf } from "../context.ts";
import { ensureHermesStopped, hermesUsers } from "../exclusive.ts";
import { conversationOf, type Target } from "../plan.ts";
import type { MarkerReport, RoomEngine } from "./engine.ts";
import { compressOffline, rotateOffline, visit } from "./offline.ts";

/** Desktop tries the id that it has stored. After Level 3 that id, or the lack of one, leads to the title's holder. */
function currentSession(store: Store, target: Target): string | null {
  const { entryId, title } = conversationOf(target);
  const byTitle = target.rotation === "unlinked" ? sessionByTitle(store, title)?.id : undefined;
  return tipIdOf(store, byTitle ?? entryId);
}

/** Rooms that Desktop drives, and direct chats outside the unified runtime. */
export const desktopEngine: RoomEngine = {
  undoable: true,
  markerInRoom: false,
  ensureReady: (workshop, target) => ensureHermesStopped(workshop, [profileOf(workshop, target)]),
  compress: compressOffline,
  rotate: rotateOffline,
  currentSession,

  async canSendMarker(context, target): Promise<boolean> {
    // Under an administrator's scope, a direct chat keeps the tool that messages other Bots.
    if (!target.room && hasManagedScope(context.home.platform.env)) return false;
    return canStartChild(context) && (await hermesUsers(context, [profileOf(context, target)])).length === 0;
  },

  sendMarker(context, target, marker): Promise<MarkerReport> {
    const { entryId, title } = conversationOf(target);
    const cleared = context.run.standingChange(target, "rotation")?.change.linked === false;
    return visit(context, target, cleared ? title : entryId, async (rpc, session) => {
      // The old session is oversized, and a turn there could set off a lossy compression.
      if (
        session.storedId !== context.run.sessionOf(target) &&
        context.run.standingChange(target, "rotation") &&
        conversationOf(target).lineage.includes(session.storedId)
      ) {
        return {
          provider: null,
          model: null,
          error: gatewayText.reachedOldSession({ session: session.storedId }).in(context.run.plan.language),
        };
      }
      const ask = await converse(rpc, session, context.run.plan.thresholds.marker_seconds);
      const { status, text, provider, model } = await ask(marker.text);
      return { provider, model, error: status === "complete" ? null : text || status };
    });
  },
};
