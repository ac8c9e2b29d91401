import { contextOf } from "../../diagnosis/context.ts";
import { sameModel } from "../../diagnosis/same-route.ts";
import type { Survey } from "../../diagnosis/survey.ts";
import { compressionTrigger } from "../../hermes/config/compression-trigger.ts";
import type { SettingEdit } from "../../hermes/config/config-text.ts";
import { ModelCaches } from "../../hermes/config/model-caches.ts";
import type { Config } from "../../hermes/config/read-config.ts";
import { requireProfile } from "../../hermes/home.ts";
import { settingsText } from "../../text/catalog.ts";
import type { Message } from "../../text/message.ts";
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

/** The member in each recent thread of its room, oldest first, so that the markers leave them in their order. */
function inEachThread({ snapshot }: Survey, member: ChosenMember): ChosenMember[] {
  const { report, seat } = member;
  const others = (seat?.sessions ?? []).filter((session) => session !== member.session).toReversed();
  const older = others.flatMap((session) => {
    const state = snapshot.conversations.get(session)?.state;
    if (!state) return [];
    const context = contextOf(snapshot.profiles.get(report.profile)?.config, state, [], []);
    return { ...member, session, report: { ...report, sessionId: session.sessionId, context } };
  });
  return [...older, member];
}

/** The Bot's conversations, if its main route changes, each measured against the new one. */
function affected(survey: Survey, { target, config }: SettingsTarget): ChosenMember[] {
  const old = survey.snapshot.profiles.get(target.profile)?.config;
  if (!old || routeOf(old) === routeOf(config)) return [];
  const window = config.primary?.window ?? null;
  const limits = { window, trigger: window && compressionTrigger(config, window) };
  return chooseMembers(survey, "settings", undefined)
    .filter(({ report, room }) => report.profile === target.profile && !room?.closed)
    .flatMap((member) => inEachThread(survey, member))
    .map((member) => ({
      ...member,
      report: { ...member.report, context: { ...member.report.context, ...limits } },
    }));
}

const followsConfig = ({ chat }: ChosenMember): boolean =>
  Boolean(chat?.messaging) && !chat?.messaging?.pointer?.pickedModel;

/** In a chat, a model other than the Bot's own was picked by the user, and stays for as long as it works. */
function ownModel({ room, chat, report: { route, verdict } }: ChosenMember): string | null {
  const model = chat?.messaging ? chat.messaging.pointer?.pickedModel : route.session?.model;
  return !room && verdict !== "stale_route" && model && !sameModel({ model }, route.config ?? {}) ? model : null;
}

function chatCautions(members: ChosenMember[]): Message[] {
  const following = new Set(members.filter(followsConfig).map(({ report }) => report.profile));
  return [
    ...members.flatMap((member) => {
      const model = ownModel(member);
      return model ? settingsText.chatStays({ profile: member.report.profile, model }) : [];
    }),
    ...[...following].map((profile) => settingsText.chatsFollow({ profile })),
  ];
}

/** Every route is tried before any file is written, and every file is written before a session is changed. */
function stepsAround({ steps, targets, marker }: Plan, profiles: Target[]): PlannedStep[] {
  const planned = (step: StepName, of: Target[]): PlannedStep[] =>
    planStep({ step, when: [], onFailure: step === "configure" ? "rollback" : "stop" }, of, marker);
  const forSessions = steps
    .filter(({ step }) => step !== "acceptance")
    .map((each): PlannedStep => (each.step === "reroute" ? { ...each, onFailure: "rollback" } : each));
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
  const members = planned.flatMap((each) => affected(survey, each));
  const profiles = new Map(survey.snapshot.profiles);
  for (const { target, config } of planned) {
    const facts = profiles.get(target.profile);
    if (facts) profiles.set(target.profile, { ...facts, config });
  }
  const asItWillBe = { ...survey, snapshot: { ...survey.snapshot, profiles } };
  const moving = members.filter((member) => !followsConfig(member) && !ownModel(member));
  const sessions = await makePlan(takeReadings(asItWillBe, moving, context), {
    ...request,
    kind: "settings",
    notes: "",
  });
  const targets = planned.map(({ target }) => target);
  const draftBytes = planned.map(({ draft }) => Buffer.byteLength(draft.before.text + draft.after.text));
  return {
    plan: {
      ...sessions.plan,
      diskBytes: draftBytes.reduce((sum, bytes) => sum + bytes, sessions.plan.diskBytes),
      targets: [...sessions.plan.targets, ...targets],
      steps: stepsAround(sessions.plan, targets),
    },
    cautions: [...planned.flatMap(({ cautions }) => cautions), ...chatCautions(members), ...sessions.cautions],
    leftOut: sessions.leftOut.filter(({ profile }) => targets.some((target) => target.profile === profile)),
    drafts: new Map(planned.map(({ target, draft }) => [target.key, draft])),
  };
}
