import { sameModel } from "../../diagnosis/same-route.ts";
import type { Survey } from "../../diagnosis/survey.ts";
import { compressionTrigger } from "../../hermes/config/compression-trigger.ts";
import type { SettingEdit } from "../../hermes/config/config-text.ts";
import { ModelCaches } from "../../hermes/config/model-caches.ts";
import type { Config } from "../../hermes/config/read-config.ts";
import { requireProfile } from "../../hermes/home.ts";
import { settingsText } from "../../text/catalog.ts";
import type { Plan, PlannedStep, Target } from "../plan.ts";
import type { Draft } from "../settings-drafts.ts";
import { type StepName, stepNamed } from "../steps/steps.ts";
import { makePlan, type PlanRequest, type Proposal, planStep } from "./make-plan.ts";
import { type ChosenMember, chooseMembers } from "./members.ts";
import { type PlanContext, takeReadings } from "./readings.ts";
import { planSettingsOf, type SettingsTarget } from "./settings-target.ts";

export interface SettingsRequest extends Pick<PlanRequest, "marker" | "language" | "playbook"> {
  /** By profile. */
  edits: Map<string, SettingEdit[]>;
}

export interface SettingsProposal extends Proposal {
  /** By target. They hold secrets, so they travel beside the plan. */
  drafts: Map<string, Draft>;
}

const routeOf = ({ primary }: Config): string => [primary?.provider, primary?.model, primary?.baseUrl].join(" ");

/** The Bot's conversations that would otherwise stay on its old main model, each measured against the new one. */
function toReroute(survey: Survey, { target, config }: SettingsTarget): ChosenMember[] {
  const old = survey.snapshot.profiles.get(target.profile)?.config;
  if (!old || routeOf(old) === routeOf(config)) return [];
  const window = config.primary?.window ?? null;
  const limits = { window, trigger: window && compressionTrigger(config, window) };
  // A messaging gateway reads the config afresh for each message.
  return chooseMembers(survey, "settings", undefined)
    .filter(({ report, chat, room }) => report.profile === target.profile && !chat?.messaging && !room?.closed)
    .map((member) => ({
      ...member,
      report: { ...member.report, context: { ...member.report.context, ...limits } },
    }));
}

/** In a direct chat, a model other than the Bot's own was picked by the user. */
function hasOwnModel({ room, report: { route, verdict } }: ChosenMember): boolean {
  return (
    !room &&
    verdict !== "stale_route" &&
    Boolean(route.session?.model) &&
    !sameModel(route.session ?? {}, route.config ?? {})
  );
}

/** Every route is tried before any file is written, and every file is written before a session is changed. */
function stepsAround({ steps, targets, marker }: Plan, profiles: Target[]): PlannedStep[] {
  const planned = (step: StepName, of: Target[]): PlannedStep[] =>
    planStep({ step, when: [], onFailure: "stop" }, of, marker);
  const forSessions = steps.filter(({ step }) => step !== "acceptance");
  const firstChange = forSessions.findIndex(({ step }) => stepNamed(step).changes);
  return [
    ...planned("backup_config", profiles),
    ...planned("probe_route", profiles),
    ...forSessions.toSpliced(firstChange, 0, ...planned("configure", profiles)),
    ...planned("acceptance", [...targets, ...profiles]),
  ];
}

/** Reads files only. Conversations are taken from the survey's report, so a narrowed survey moves fewer of them. */
export async function planSettings(
  survey: Survey,
  request: SettingsRequest,
  context: PlanContext,
): Promise<SettingsProposal> {
  const caches = new ModelCaches(survey.home);
  const planned = [...request.edits].flatMap(
    ([name, edits]) => planSettingsOf(requireProfile(survey.home, name), edits, caches) ?? [],
  );
  const members = planned.flatMap((each) => toReroute(survey, each));
  const profiles = new Map(survey.snapshot.profiles);
  for (const { target, config } of planned) {
    const facts = profiles.get(target.profile);
    if (facts) profiles.set(target.profile, { ...facts, config });
  }
  const asItWillBe = { ...survey, snapshot: { ...survey.snapshot, profiles } };
  const moving = members.filter((member) => !hasOwnModel(member));
  const sessions = await makePlan(takeReadings(asItWillBe, moving, context), {
    ...request,
    kind: "settings",
    notes: "",
  });
  const targets = planned.map(({ target }) => target);
  const staying = members
    .filter(hasOwnModel)
    .map(({ report }) => settingsText.chatStays({ profile: report.profile, model: report.route.session?.model ?? "" }));
  return {
    plan: {
      ...sessions.plan,
      targets: [...sessions.plan.targets, ...targets],
      steps: stepsAround(sessions.plan, targets),
    },
    cautions: [...planned.flatMap(({ cautions }) => cautions), ...staying, ...sessions.cautions],
    leftOut: sessions.leftOut.filter(({ profile }) => targets.some((target) => target.profile === profile)),
    drafts: new Map(planned.map(({ target, draft }) => [target.key, draft])),
  };
}
