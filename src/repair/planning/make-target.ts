import type { Survey } from "../../diagnosis/survey.ts";
import { storeFileOf } from "../../hermes/home.ts";
import { hermesCallText, planText, probeText, rerouteText, runProblemText } from "../../text/catalog.ts";
import type { Message } from "../../text/message.ts";
import { refusal } from "../context.ts";
import type { Engine, EnginePlan, Setup } from "../engines/engine.ts";
import { engineOf } from "../engines/engines.ts";
import { mustShrink, type Target } from "../plan.ts";
import { stepNamed } from "../steps/steps.ts";
import type { ChosenMember, ReadMember } from "./members.ts";
import { conversationOf } from "./members.ts";
import { roomStoreFiles } from "./readings.ts";

export interface PlannedMember {
  target: Target;
  /** The stores that its repair changes, relative to the home. */
  stores: string[];
  cautions: Message[];
}

function assertRepairable({ report, room, seat, session, action }: ChosenMember, engine: Engine, survey: Survey): void {
  const facts = survey.snapshot.profiles.get(report.profile);
  if (room?.closed) throw refusal(room.closed.code, room.closed.text);
  if (room && (!seat || seat.remote)) throw refusal("remote", planText.remote(report));
  const backend = facts?.config.databaseBackend;
  if (backend && backend.toLowerCase() !== "sqlite")
    throw refusal("store_unknown", planText.otherBackend({ ...report, backend }));
  if (!session && (action === "compress" || action === "rotate" || action === "reroute"))
    throw refusal("no_session", planText.noSession(report));
  if (action === "reroute" && !facts?.config.primary) throw refusal("bad_config", rerouteText.noModel(report));
  if (action === "rescue" && !engine.usesDesktopStorage)
    throw refusal("wrong_engine", planText.rescueOnlyDesktop(report));
  if (action === "rescue" && !survey.home.desktopData) throw refusal("no_desktop_data", runProblemText.noDesktopData());
  if (action === "unblock" && !engine.unblock) throw refusal("wrong_engine", planText.unblockOnlyGateway(report));
}

function rotationOf(
  { report, room, chat, action, facts }: ReadMember,
  planned: EnginePlan,
  mayEscalate: boolean,
): Target["rotation"] {
  const obstacle =
    room || chat?.messaging ? planned.rotationObstacle : refusal("direct_chat", planText.chatNotRotated(report));
  if (action === "rotate" && obstacle) throw obstacle;
  if (action === "reroute") {
    const overflows =
      report.verdict === "context_overflow" || (report.context.tokens ?? 0) >= (report.context.window ?? Infinity);
    return overflows && mayEscalate && !obstacle ? planned.rotation : null;
  }
  if (action !== "compress") return facts && action !== "unblock" ? planned.rotation : null;
  // With no Hermes to try a compression, only a Bot that cannot answer at all is worth a rotation.
  const worthRotating = planned.hasHermes || report.verdict === "context_overflow";
  const rotation = !obstacle && mayEscalate && worthRotating ? planned.rotation : null;
  if (!planned.hasHermes && !rotation) throw refusal("no_hermes", planText.compressNeedsHermes(report));
  return rotation;
}

/** Throws a refusal where the member cannot have its repair. `mayEscalate`: a rotation may follow a compression. */
export function planMember(member: ReadMember, key: string, setup: Setup, mayEscalate: boolean): PlannedMember {
  const { report, room, seat, session, action, facts } = member;
  const conversation = conversationOf(member);
  const target: Target = {
    key,
    profile: report.profile,
    handle: seat?.handle ?? report.profile,
    memberId: seat?.memberId ?? report.profile,
    conversation,
    verdict: report.verdict,
    action,
    rotation: null,
    session: session && {
      sessionId: session.sessionId,
      entryId: session.entryId,
      lineage: session.lineage,
      title: session.title,
    },
    lastMessageId: facts?.lastMessageId ?? 0,
    context: { tokens: report.context.tokens, window: report.context.window, trigger: report.context.trigger },
    roomHandover: null,
  };
  if (action === "checkpoint") return { target, stores: [], cautions: [] };
  if (action === "reroute" && mayEscalate && report.repair === "compress") target.isLarge = true;
  const { experiment } = report;
  // `--action rotate` sets doubts aside, but not the test of a history that is said to be rejected.
  const isTested = mayEscalate || (action === "rotate" && report.verdict === "history_rejected");
  if (experiment && isTested) {
    if (!setup.launcher && report.verdict !== "history_rejected") throw refusal("no_hermes", hermesCallText.notFound());
    if (setup.launcher) target.experiment = { route: experiment.route, mayHavePassed: experiment.mayHavePassed };
  }
  const engine = engineOf(target);
  // Only a gateway runs the turns of a session whose changes cannot be undone, and it takes no tool away.
  const aboutTools = target.experiment && !engine.undoable ? [probeText.keepsTools(target)] : [];
  if (action === "experiment") return { target, stores: [], cautions: aboutTools };
  assertRepairable(member, engine, setup.survey);
  const planned = engine.plan(member, setup);
  const rotation = rotationOf(member, planned, mayEscalate);
  const clears = engine.usesDesktopStorage && (action === "rescue" || rotation === "unlinked");
  const isRetried = planned.hasHermes && stepNamed("retry").permitted?.(target, setup);
  const cautions = [
    ...aboutTools,
    experiment && isTested && !target.experiment && probeText.rotatesUntested(target),
    target.experiment?.mayHavePassed && !isRetried && probeText.rotatesWithoutRetry(target),
    !engine.undoable && planText.noUndo(target),
    !planned.hasHermes && (setup.launcher ? planText.cannotStart({ path: setup.launcher }) : planText.noHermes()),
    action === "reroute" &&
      !target.isLarge &&
      mustShrink(target) &&
      rerouteText.tooLarge({
        profile: target.profile,
        tokens: target.context.tokens ?? 0,
        window: target.context.window ?? "?",
      }),
    clears && seat?.hold && planText.clearsHold(target),
    clears && seat?.blocker && planText.clearsStranded(target),
  ].filter((caution) => !!caution);
  const stores = [storeFileOf(report.profile), ...roomStoreFiles(room), ...(planned.stores ?? [])];
  return { target: { ...target, rotation }, stores, cautions };
}
