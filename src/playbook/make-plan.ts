import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { membersIn, type RepairAction } from "../diagnosis/report.ts";
import { canStartChild } from "../hermes/gateway/launcher.ts";
import type { Workshop } from "../repair/context.ts";
import { engineOf } from "../repair/engines/engines.ts";
import { roomHandoverNote } from "../repair/handover.ts";
import type { Plan, PlannedStep, Target } from "../repair/plan.ts";
import { transcriptPath } from "../repair/run/run.ts";
import { newRunId } from "../repair/run/runs.ts";
import { storeFileOf } from "../repair/run/store-file.ts";
import { steps } from "../repair/steps/steps.ts";
import { storeBytes } from "../system/files/disk.ts";
import { Problem } from "../system/problem.ts";
import { planText } from "../text/catalog.ts";
import type { Language } from "../text/language.ts";
import type { Message } from "../text/message.ts";
import { type Candidate, candidatesIn } from "./candidates.ts";
import { stepApplies } from "./conditions.ts";
import { makeTarget, type TargetRules } from "./make-target.ts";
import type { RepairPlaybook } from "./repair-playbook.ts";
import type { Survey } from "./survey.ts";

export interface PlanRequest {
  kind: Plan["kind"];
  action?: RepairAction | undefined;
  marker: Plan["marker"];
  notes: string;
  language: Language;
  playbook: RepairPlaybook;
}

export interface Proposal {
  plan: Plan;
  /** What the user should know before saying yes. */
  cautions: Message[];
  /** Members that call for a repair and cannot have it. */
  leftOut: { profile: string; problem: Problem }[];
}

export type Planner = Pick<Workshop, "runsFolder" | "launcher" | "redact">;

// JSON's field names and escapes, on top of the text.
const transcriptBytesPerMessage = 250;

function storesFor(candidates: Candidate[], { home, snapshot }: Survey): Plan["stores"] {
  const changing = candidates.filter(({ action }) => action !== "checkpoint");
  const required = changing.flatMap(({ member, room }) => [
    storeFileOf(member.profile),
    ...(room?.store ? [storeFileOf(room.store.profile).replace("state.db", basename(room.store.path))] : []),
    // A root gateway keeps other profiles' routes in its own store.
    ...(room?.engine === "unified" ? [storeFileOf("default")] : []),
  ]);
  const bystanders = changing
    .flatMap(({ room }) => room?.seats ?? [])
    .filter(({ remote, profile }) => !remote && snapshot.profiles.get(profile)?.storeProblem === null)
    .map(({ profile }) => storeFileOf(profile));
  return [...new Set([...required, ...bystanders])]
    .filter((file) => existsSync(join(home.root, file)))
    .map((file) => ({ file, required: required.includes(file) }));
}

/** Nobody can say whether these need a repair, so they must not pass for having nothing to do. */
function unreadableMembers({ report, snapshot }: Survey): Proposal["leftOut"] {
  const listed = membersIn(report).map(({ profile }) => profile);
  return [...snapshot.profiles].flatMap(([profile, { storeProblem: problem }]) =>
    problem && (listed.length === 0 || listed.includes(profile)) ? [{ profile, problem }] : [],
  );
}

function stepsFor(targets: Target[], { playbook, marker }: PlanRequest): PlannedStep[] {
  return playbook.steps.flatMap((step) => {
    const keys = targets
      .filter((target) => stepApplies(step, target, { plan: { marker }, run: null }))
      .map(({ key }) => key);
    const groups = steps[step.step].scope === "member" ? keys.map((key) => [key]) : [keys];
    return groups.filter((group) => group.length > 0).map((group) => ({ ...step, targets: group }));
  });
}

function cautionsFor({ seat }: Candidate, target: Target, { launcher }: Planner, rules: TargetRules): Message[] {
  if (target.action === "checkpoint") return [];
  const clears = target.engine === "desktop" && (target.action === "rescue" || target.rotation === "unlinked");
  return [
    !engineOf(target).undoable && planText.noUndo(target),
    !rules.hasHermes(target.engine) && (launcher ? planText.cannotStart({ path: launcher }) : planText.noHermes()),
    clears && seat?.hold && planText.clearsHold(target),
    clears && seat?.blocker && planText.clearsStranded(target),
  ].filter((caution) => !!caution);
}

/** Reads files only. The dry run shows this very plan, and the real run walks it. */
export async function makePlan(
  survey: Survey,
  request: PlanRequest,
  planner: Planner,
  candidates: Candidate[] = candidatesIn(survey, request.kind, request.action),
): Promise<Proposal> {
  const { kind, marker, language, playbook } = request;
  const { thresholds } = playbook;
  const runId = newRunId();
  const notes = request.notes && (await planner.redact(request.notes));
  const { launcher } = planner;
  const hasChild = canStartChild({ launcher, home: survey.home });
  const rules: TargetRules = {
    marker,
    mayEscalate: kind === "repair" && !request.action,
    // A unified gateway is reached through the command itself.
    hasHermes: (engine) => (engine === "unified" ? launcher !== null : hasChild),
  };
  const chosen: Candidate[] = [];
  const targets: Target[] = [];
  const cautions: Message[] = [];
  const leftOut = unreadableMembers(survey);
  let transcriptBytes = 0;
  for (const candidate of candidates) {
    const { profile } = candidate.member;
    if (survey.snapshot.profiles.get(profile)?.storeProblem) continue;
    try {
      const { target, facts } = makeTarget(
        candidate,
        `${targets.length + 1}-${profile.replace(/[^\w-]/g, "_")}`,
        survey,
        rules,
      );
      if (target.rotation && (target.rotation === "reset" || facts?.blocksSeeding)) {
        const options = { notes, language, characters: thresholds.handover_characters, redact: planner.redact };
        const path = transcriptPath(join(planner.runsFolder, runId), target);
        target.roomHandover = await roomHandoverNote(candidate.room?.log ?? [], { ...options, transcriptPath: path });
      }
      cautions.push(...cautionsFor(candidate, target, planner, rules));
      transcriptBytes += facts ? facts.bytes + facts.messages * transcriptBytesPerMessage : 0;
      chosen.push(candidate);
      targets.push(target);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      leftOut.push({ profile, problem: error });
    }
  }
  const stores = storesFor(chosen, survey);
  const diskBytes = stores.reduce((sum, { file }) => sum + storeBytes(join(survey.home.root, file)), transcriptBytes);
  const { desktopData } = survey.home;
  const plan = {
    runId,
    createdAt: Date.now(),
    kind,
    language,
    desktopData,
    marker,
    notes,
    thresholds,
    stores,
    diskBytes,
    targets,
    steps: stepsFor(targets, request),
  };
  return { plan, cautions: [...new Map(cautions.map((caution) => [caution.toJSON(), caution])).values()], leftOut };
}
