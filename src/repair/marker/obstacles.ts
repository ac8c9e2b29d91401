import { canStartChild } from "../../hermes/gateway/launcher.ts";
import { readStore } from "../../hermes/store/connection.ts";
import { tipIdOf } from "../../hermes/store/sessions.ts";
import { estimateTokens } from "../../hermes/store/size.ts";
import { Problem } from "../../system/problem.ts";
import { stepText } from "../../text/catalog.ts";
import { desktopHasReloaded } from "../checks/storage-check.ts";
import { profileOf, quote, type RunContext, type StepResult, skipped } from "../context.ts";
import { engineOf } from "../engines/engines.ts";
import { awaitIdleRoom, liveRoom } from "../engines/gateway/live-room.ts";
import { usualOverhead } from "../engines/judge-compression.ts";
import { openRequestIn } from "../open-requests.ts";
import type { Target } from "../plan.ts";
import { compressionLimit } from "../plan.ts";
import { wasRepaired } from "../steps/acceptance.ts";

/** Why no marker may be sent yet, by any route. */
export function reasonToHoldBack(context: RunContext, target: Target): StepResult | null {
  const { run, home } = context;
  if (!wasRepaired(run, target)) return skipped(stepText.markerNotRepaired(target));
  if (run.standingChange(target, "storage") && !desktopHasReloaded(context))
    return skipped(stepText.markerAfterReload(target));
  const { roomMarker, askForMarker } = engineOf(target);
  const noHermes = !roomMarker && !askForMarker && !home.desktopData && !canStartChild(context);
  if (noHermes && context.marker !== "watch") return skipped(stepText.markerSkipped(target));
  if (!target.session) return null;
  // A turn on an oversized session can set off a lossy compression.
  const tokens = readStore(profileOf(context, target).storePath, (store) =>
    estimateTokens(store, run.sessionOf(target)),
  );
  return tokens + usualOverhead >= compressionLimit(target) ? skipped(stepText.markerOversized(target)) : null;
}

/** The session that the marker would reach. A member that had none when the plan was made may have one by now. */
function sessionNow(context: RunContext, target: Target): string | null {
  if (target.session)
    return readStore(profileOf(context, target).storePath, (store) => tipIdOf(store, context.run.sessionOf(target)));
  const seats = engineOf(target).roomMarker ? liveRoom(context, target).seats : [];
  return seats.find(({ memberId }) => memberId === target.memberId)?.sessions[0]?.sessionId ?? null;
}

/** A turn that is not in our own child has the Bot's tools, and would carry out a request that was left open. */
export async function reasonToKeepOut(
  context: RunContext,
  target: Target,
  weSend: boolean,
): Promise<StepResult | null> {
  try {
    if (weSend) await awaitIdleRoom(context, target);
  } catch (error) {
    if (error instanceof Problem) return skipped(error.text);
    throw error;
  }
  const sessionId = sessionNow(context, target);
  const open = sessionId === null ? null : openRequestIn(context, target, sessionId);
  if (!open) return null;
  if (open.text === null) return skipped(stepText.markerAfterUnknown(target));
  return skipped(stepText.markerAfterRequest({ profile: target.profile, request: await quote(context, open.text) }));
}
