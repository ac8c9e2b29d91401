import type { Finding } from "../hermes/finding.ts";
import { isStoredPointer } from "../hermes/messaging/routing.ts";
import type { Snapshot } from "../hermes/snapshot/snapshot.ts";
import { messagingText, nextStepText, probeText } from "../text/catalog.ts";
import type { Message } from "../text/message.ts";
import { figuresOf } from "./figures.ts";
import type { Judgement } from "./judgement.ts";
import { configChangedSinceTurn, type Member, type MemberIdentity, memberAt } from "./member.ts";
import { contextNotes, contextSettings } from "./notes/context-notes.ts";
import { profileNotes } from "./notes/profile-notes.ts";
import { routeNotes } from "./notes/route-notes.ts";
import { sendNotes } from "./notes/send-notes.ts";
import { inLightOf, type KeptProbe, latestProbe, ownRoute } from "./probed.ts";
import { type Experiment, type MemberReport, type Report, verdictColours } from "./report.ts";
import { rules } from "./rules/rules.ts";
import type { DiagnosisPlaybook } from "./settings.ts";
import { unverified } from "./unverified.ts";

/** By profile. */
type KeptProbes = Map<string, KeptProbe[]>;

const gravestFirst = ["remote", "red", "held", "gateway_stopped", "purple", "no_reply", "yellow", "grey", "green"];

/**
 * A verdict ranks by its colour, unless `gravestFirst` names it: a hold explains a silence better than an old
 * turn's fault does, and any known cause better than `no_reply`.
 */
function rank({ verdict }: Judgement): number {
  return gravestFirst.indexOf(gravestFirst.includes(verdict) ? verdict : verdictColours[verdict]);
}

function asFinding({ verdict, summary, evidence, excerpt }: Judgement): Finding {
  return { code: verdict, text: summary, evidence, excerpt };
}

const isRepairableChat = ({ chat }: Member): boolean => isStoredPointer(chat?.messaging?.pointer);

function allowedRepair({ repair }: Judgement, member: Member): MemberReport["repair"] {
  const { room, chat } = member;
  if (!repair || room?.closed) return null;
  if (chat?.messaging) return isRepairableChat(member) ? repair : null;
  return room || repair === "compress" || repair === "reroute" ? repair : null;
}

/** `byFiles` is the verdict before any probe. */
function experimentOf(found: Judgement, byFiles: Judgement, member: Member): Experiment | null {
  // A message that the gateway drops never reaches the session, so a new one would not help.
  const isRotatable = member.room ? !member.room.closed : isRepairableChat(member) && byFiles.verdict !== "no_reply";
  const mayRotate = Boolean(found.experiment?.repeated && isRotatable);
  if (!found.experiment || (found.verdict === "history_rejected" && !mayRotate)) return null;
  const own = ownRoute(member);
  const mayHavePassed = mayRotate && (byFiles.verdict !== "history_rejected" || configChangedSinceTurn(member));
  return { route: own && { provider: own.provider, model: own.model }, mayRotate, mayHavePassed };
}

function nextStepOf({ repair, nextStep, experiment }: Judgement, member: Member): Message {
  const { room, chat } = member;
  // `probe` tries the configured routes only.
  if (experiment && !repair && ownRoute(member)) return probeText.testOwnRoute();
  if (repair === "rotate" && isRepairableChat(member)) return nextStepText.rotate();
  if (repair === "reroute" && isRepairableChat(member)) return nextStepText.resetRoute();
  if (repair === "compress" && chat?.messaging && !isRepairableChat(member)) return messagingText.compressInChat();
  return (repair && room?.closed?.text) || nextStep;
}

function findingsOf(member: Member, judgements: Judgement[]): Finding[] {
  const { seat, conversation } = member;
  const fromRoom = [seat?.hold, seat?.blocker?.finding, conversation?.staleMapping, ...(seat?.findings ?? [])];
  const [cause, ...lesser] = judgements.map(asFinding);
  const unquoted = lesser.map((one) => (one.excerpt === cause?.excerpt ? { ...one, excerpt: undefined } : one));
  const all = [cause, ...unquoted, ...sendNotes(member), ...routeNotes(member), ...contextNotes(member), ...fromRoom];
  const present = all.filter((finding) => finding !== null && finding !== undefined);
  const repeated = (finding: Finding, index: number): boolean =>
    present
      .slice(0, index)
      .some(
        ({ code, evidence }) => code === finding.code && evidence === finding.evidence && fromRoom.includes(finding),
      );
  return present.filter((finding, index) => !repeated(finding, index));
}

/** A verdict that only restates the winning one more mildly is not worth a finding. */
function addsTo(winner: Judgement, other: Judgement): boolean {
  if (verdictColours[other.verdict] === "green" || ["not_dispatched", "no_reply"].includes(other.verdict)) return false;
  return winner.verdict !== "context_overflow" || !["context_high", "provider_unstable"].includes(other.verdict);
}

function reportOn(
  identity: MemberIdentity,
  snapshot: Snapshot,
  settings: DiagnosisPlaybook,
  probes: KeptProbes,
): MemberReport {
  const member = memberAt(identity, snapshot, settings.thresholds);
  const judgements = settings.rules.flatMap((name) => rules[name](member) ?? []).sort((a, b) => rank(a) - rank(b));
  const [byFiles = unverified(member), ...others] = judgements;
  const probe = latestProbe(member, probes.get(identity.profile) ?? []);
  const winner = inLightOf(probe, byFiles, member);
  const findings = findingsOf(member, [winner, ...others.filter((other) => addsTo(winner, other))]);
  const repair = allowedRepair(winner, member);
  return {
    profile: identity.profile,
    sessionId: identity.conversation?.sessionId ?? null,
    verdict: winner.verdict,
    colour: verdictColours[winner.verdict],
    summary: winner.summary,
    nextStep: nextStepOf(winner, member),
    at: winner.at ?? (member.activeAt || null),
    settings: [...(winner.settings ?? []), ...contextSettings(member)],
    repair,
    experiment: experimentOf(winner, byFiles, member),
    findings: findings.filter(({ code }) => code !== "config_unconfirmed" || !probe?.answered),
    ...figuresOf(member),
  };
}

/** Rooms, members and chats keep the snapshot's order. Each member's first finding is the evidence for its verdict. */
export function diagnose(snapshot: Snapshot, settings: DiagnosisPlaybook, probes: KeptProbes = new Map()): Report {
  return {
    format: 1,
    rooms: snapshot.rooms.map((room) => ({
      id: room.id,
      name: room.name,
      engine: room.engine,
      findings: [...new Set([...(room.closed ? [room.closed] : []), ...room.findings])],
      members: room.seats.map((seat) =>
        reportOn({ profile: seat.profile, conversation: seat.sessions[0], room, seat }, snapshot, settings, probes),
      ),
    })),
    chats: snapshot.chats.map((chat) => {
      const { id, profile, platform, name, conversation } = chat;
      return { ...reportOn({ profile, conversation, chat }, snapshot, settings, probes), id, platform, name };
    }),
    findings: [...snapshot.findings, ...profileNotes(snapshot, settings.thresholds)],
  };
}
