import { canStartChild } from "../../hermes/gateway/launcher.ts";
import { hasManagedScope } from "../../hermes/gateway/no-tools.ts";
import { converse } from "../../hermes/gateway/stdio-session.ts";
import { hermesCallText } from "../../text/catalog.ts";
import { profileOf, type RunContext } from "../context.ts";
import { roomOf } from "../conversation.ts";
import { hermesUsers } from "../guards.ts";
import { plannedSession, type Target } from "../plan.ts";
import type { Marker, MarkerReport } from "./engine.ts";
import { withChildSession } from "./offline/child-session.ts";

export async function canSendChildMarker(context: RunContext, target: Target): Promise<boolean> {
  // Under an administrator's scope, a direct chat keeps the tool that messages other Bots.
  if (!roomOf(target) && hasManagedScope(context.home.platform.env)) return false;
  return canStartChild(context) && (await hermesUsers(context, [profileOf(context, target)])).length === 0;
}

/** Takes the marker turn without tools, in the session that the room's own look-up reaches. */
export function sendChildMarker(context: RunContext, target: Target, marker: Marker): Promise<MarkerReport> {
  const { run } = context;
  const { entryId, title, lineage } = plannedSession(target);
  const rotation = run.standingChange(target, "rotation");
  return withChildSession(
    context,
    target,
    rotation?.change.linked === false ? title : entryId,
    async (rpc, session) => {
      // The old session is oversized, and a turn there could set off a lossy compression.
      if (rotation && session.storedId !== run.sessionOf(target) && lineage.includes(session.storedId)) {
        const error = hermesCallText.reachedOldSession({ session: session.storedId }).in(run.plan.language);
        return { provider: null, model: null, error };
      }
      const ask = await converse(rpc, session, run.plan.thresholds.marker_seconds);
      const { status, text, provider, model } = await ask(marker.text);
      return { provider, model, error: status === "complete" ? null : text || status };
    },
  );
}
