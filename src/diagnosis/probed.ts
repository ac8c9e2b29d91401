import { nextStepText, probeText } from "../text/catalog.ts";
import { timeText } from "../text/units.ts";
import { type Judgement, routeName, whose } from "./judgement.ts";
import type { Member } from "./member.ts";
import { isChangedKey } from "./provider-fault.ts";
import { verdictColours } from "./report.ts";
import { type Advice, isRouteFault, routeFaultAdvice } from "./route-faults.ts";
import { overridesConfig } from "./rules/stale-route.ts";

/** What a new session did on one of a Bot's routes. */
export interface KeptProbe {
  at: number;
  /** The model of a session that keeps its own. Null for the configured primary. */
  sessionModel: string | null;
  /** The route itself answered both turns. */
  answered: boolean;
  /** The verdict that the error amounts to, if any. */
  cause: string | null;
  error: string | null;
}

/** After this long, a limit or an outage that a probe met says nothing about the present. */
const passingFaultMs = 3_600_000;
const passingFaults = ["rate_limited", "provider_unstable"];

/** The route that the member's session keeps in place of the configured one. */
export const ownRoute = (member: Member): Member["sessionRoute"] =>
  overridesConfig(member) ? member.sessionRoute : null;

/** The probe of the member's route, unless a later turn has overtaken it. */
export function latestProbe(member: Member, probes: KeptProbe[]): KeptProbe | undefined {
  const { now, activeAt, fault, files } = member;
  const model = ownRoute(member)?.model ?? null;
  const probe = files && probes.find(({ sessionModel }) => sessionModel === model);
  if (!probe || probe.at <= Math.max(activeAt, fault?.at ?? 0) || probe.at > now) return undefined;
  return passingFaults.includes(probe.cause ?? "") && now - probe.at > passingFaultMs ? undefined : probe;
}

function knownFault(member: Member, cause: string | null, error: string): Advice | null {
  const route = routeName(ownRoute(member) ?? member.config?.primary);
  if (isRouteFault(cause)) return routeFaultAdvice(cause, member, route, error);
  const summary = probeText.failsToo();
  if (cause === "rate_limited") return { verdict: cause, summary, nextStep: nextStepText.waitForLimit() };
  return cause === "provider_unstable" ? { verdict: cause, summary, nextStep: nextStepText.tryLater() } : null;
}

function afterFailure(found: Judgement, member: Member, { cause, error, at }: KeptProbe): Judgement | null {
  const isOpen = found.experiment || found.verdict === "unverified";
  const seemedWell = ["green", "yellow"].includes(verdictColours[found.verdict]) && found.verdict !== "working";
  const known = knownFault(member, cause, error ?? "");
  // A real turn that went well outweighs a failure that may be chance, or our child's alone.
  if (!isOpen && !(seemedWell && known && isRouteFault(known.verdict))) return null;
  const unknown: Advice = {
    verdict: "config_error",
    summary: probeText.failsToo(),
    nextStep: probeText.fixSetup(whose(member)),
  };
  return { ...(known ?? unknown), evidence: `probe ${member.profile}`, excerpt: error ?? undefined, at };
}

function afterAnswer(found: Judgement, member: Member, { at }: KeptProbe): Judgement | null {
  const { experiment, ...rest } = found;
  const time = timeText(at);
  if (found.verdict === "history_rejected") return null;
  if (experiment?.repeated) {
    const nextStep = member.room ? probeText.rotateNow({ time }) : probeText.newChat({ time });
    if (found.verdict === "no_reply") return member.room ? { ...found, nextStep } : { ...rest, nextStep };
    return { ...found, verdict: "history_rejected", summary: probeText.onlyThisOne(), nextStep, repair: "rotate" };
  }
  const nextStep = probeText.askAgain({ time });
  if (experiment || (found.verdict === "unverified" && member.fault)) return { ...rest, nextStep };
  // A unified session keeps the key that it began with, whatever a new one does.
  if (!isRouteFault(found.verdict) || isChangedKey(member.fault?.text ?? "")) return null;
  return {
    verdict: "unverified",
    summary: probeText.answersNow(),
    nextStep,
    evidence: `probe ${member.profile}`,
    at,
  };
}

/** What the files say, corrected by what a new session did since. */
export function inLightOf(probe: KeptProbe | undefined, found: Judgement, member: Member): Judgement {
  return (probe && (probe.answered ? afterAnswer : afterFailure)(found, member, probe)) ?? found;
}
