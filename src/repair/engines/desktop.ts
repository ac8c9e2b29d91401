import { defaultMaxResumeMessages } from "../../hermes/config/read-config.ts";
import type { Store } from "../../hermes/store/connection.ts";
import { sessionByTitle, tipIdOf } from "../../hermes/store/sessions.ts";
import { runProblemText } from "../../text/catalog.ts";
import { profileOf, refusal } from "../context.ts";
import { ensureHermesStopped } from "../guards.ts";
import { plannedSession, type Target } from "../plan.ts";
import type { ReadMember } from "../planning/members.ts";
import type { Engine, EnginePlan, Setup } from "./engine.ts";
import { compressOffline } from "./offline/compress.ts";
import { planOffline } from "./offline/plan.ts";
import { rerouteOffline } from "./offline/reroute.ts";
import { rotateOffline } from "./offline/rotate.ts";

/** Desktop tries the id that it has stored. After Level 3 that id, or the lack of one, leads to the title's holder. */
function currentSession(store: Store, target: Target): string | null {
  const { entryId, title } = plannedSession(target);
  const byTitle = target.rotation === "unlinked" ? sessionByTitle(store, title)?.id : undefined;
  return tipIdOf(store, byTitle ?? entryId);
}

function rotationOf({ report, session, action, facts }: ReadMember, { survey }: Setup): Target["rotation"] {
  if (action === "rescue") return session?.staleMapping ? "unlinked" : null;
  const config = survey.snapshot.profiles.get(report.profile)?.config;
  // A link ends the old row, which makes it prunable, and Desktop loads a linked lineage whole.
  const wouldBePruned = config?.autoPrune === true && !facts?.pinsProtect;
  const limit = config?.maxResumeMessages ?? (facts?.limitsResume ? defaultMaxResumeMessages : 0);
  return wouldBePruned || (limit > 0 && (facts?.messages ?? 0) + 2 > limit) ? "unlinked" : "linked";
}

/** Rooms that Desktop drives. */
export const desktopEngine: Engine = {
  undoable: true,
  compressesInChild: true,
  markerInChild: () => true,
  usesDesktopStorage: true,
  plan(member, setup): EnginePlan {
    const rotation = rotationOf(member, setup);
    const lacksStorage = rotation === "unlinked" && !setup.survey.home.desktopData;
    return {
      ...planOffline(member, setup, rotation),
      rotationObstacle: lacksStorage && refusal("no_desktop_data", runProblemText.noDesktopData()),
    };
  },
  ensureReady: (context, target) => ensureHermesStopped(context, [profileOf(context, target)]),
  compress: compressOffline,
  rotate: rotateOffline,
  reroute: rerouteOffline,
  currentSession,
};

/** Direct chats outside the unified runtime. */
export const directChatEngine: Engine = {
  ...desktopEngine,
  usesDesktopStorage: false,
  plan: (member, setup) => planOffline(member, setup, null),
};
