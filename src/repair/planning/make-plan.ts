import { join } from "node:path";
import type { RepairAction } from "../../diagnosis/report.ts";
import { storeFileOf } from "../../hermes/home.ts";
import { Problem } from "../../system/problem.ts";
import { planText } from "../../text/catalog.ts";
import type { Language } from "../../text/language.ts";
import type { Message } from "../../text/message.ts";
import { quote } from "../context.ts";
import type { Setup } from "../engines/engine.ts";
import { draftHandover, noteText } from "../handover/draft.ts";
import type { HandoverChange } from "../handover/planned.ts";
import { unansweredEntries } from "../open-requests.ts";
import type { Plan, PlannedStep, RepairPlaybook, Target } from "../plan.ts";
import { stepApplies } from "../steps/conditions.ts";
import { stepNamed } from "../steps/steps.ts";
import type { PlannedMember } from "./make-target.ts";
import { planMember } from "./make-target.ts";
import type { ReadMember } from "./members.ts";
import type { Readings } from "./readings.ts";

export interface PlanRequest {
  kind: Plan["kind"];
  action?: RepairAction | undefined;
  marker: Plan["marker"];
  notes: string;
  /** What the user has added to, or made of, each handover, by the key of its target. */
  handovers?: Record<string, HandoverChange>;
  /** False if no model is to summarise for a handover. */
  summary?: boolean | undefined;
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

// JSON's field names and escapes, and Markdown's headings, on top of the text that each transcript holds.
const transcriptBytesPerMessage = 320;

function storesFor(planned: (PlannedMember & ReadMember)[], { survey, storeSizes }: Readings): Plan["stores"] {
  const required = planned.flatMap(({ stores }) => stores);
  const bystanders = planned
    .flatMap(({ action, room }) => (action !== "checkpoint" && action !== "experiment" && room?.seats) || [])
    .filter(({ remote, profile }) => !remote && survey.snapshot.profiles.get(profile)?.storeProblem === null)
    .map(({ profile }) => storeFileOf(profile));
  return [...new Set([...required, ...bystanders])]
    .filter((file) => storeSizes.has(file))
    .map((file) => ({ file, required: required.includes(file) }));
}

/** A playbook's step as a plan holds it: once for each target that it may apply to, or once for them all. */
export function planStep(step: Omit<PlannedStep, "targets">, targets: Target[], marker: Plan["marker"]): PlannedStep[] {
  const keys = targets
    .filter((target) => stepApplies(step, target, { plan: { marker }, run: null }))
    .map(({ key }) => key);
  const groups = stepNamed(step.step).scope === "member" ? keys.map((key) => [key]) : [keys];
  return groups.filter((group) => group.length > 0).map((group) => ({ ...step, targets: group }));
}

/** `byEvidence`: the action is the diagnosis' choice, not the user's or a schedule's. */
function planChosen(member: ReadMember, key: string, setup: Setup, byEvidence: boolean): PlannedMember & ReadMember {
  try {
    return { ...member, ...planMember(member, key, setup, byEvidence) };
  } catch (error) {
    // A member that could not be rotated can still be tested.
    if (!(error instanceof Problem) || !byEvidence || member.report.repair || member.action !== "rotate") throw error;
    return planChosen({ ...member, action: "experiment" }, key, setup, byEvidence);
  }
}

/** It only reads, so it can be called again with an edited request. The dry run shows this plan, and the real run walks it. */
export async function makePlan(readings: Readings, request: PlanRequest): Promise<Proposal> {
  const { runId, createdAt, redact } = readings;
  const { kind, marker, language, playbook } = request;
  const { thresholds } = playbook;
  const notes = request.notes && (await redact(request.notes));
  const planned: (PlannedMember & ReadMember)[] = [];
  const leftOut = [...readings.unreadable];
  for (const member of readings.members) {
    const { profile } = member.report;
    const key = `${planned.length + 1}-${profile.replace(/[^\w-]/g, "_")}`;
    try {
      planned.push(planChosen(member, key, { ...readings, marker }, kind === "repair" && !request.action));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      leftOut.push({ profile, problem: error });
    }
  }
  for (const { target, facts, room, seat, cautions } of planned) {
    if (!target.rotation || target.rotation === "model" || !target.session) continue;
    const drafting = {
      home: readings.survey.home,
      rooms: readings.survey.snapshot.rooms,
      redact,
      plan: { notes, language, thresholds },
      runDir: join(readings.runsFolder, runId),
      summary: request.summary !== false && readings.canStartChild,
    };
    const change = request.handovers?.[target.key];
    if (target.rotation !== "reset") {
      target.handover = await draftHandover(drafting, target, change);
      if (!facts?.blocksSeeding) continue;
    }
    // The note travels in a turn that has the Bot's tools.
    const requests = unansweredEntries(room, seat, facts?.unanswered ?? null);
    const log = room?.log?.filter((entry) => !requests.includes(entry)) ?? [];
    // The private note's text is not for the room, but the user's edits of it are.
    const edited = target.handover?.editedLines ? target.handover : undefined;
    const forRoom = target.handover ? { note: edited ? "" : (change?.note ?? "") } : change;
    const posted = await draftHandover(drafting, target, forRoom, { log, edited });
    target.roomHandover = noteText(posted);
    target.handover ??= posted;
    const latest = requests.at(-1);
    if (latest)
      cautions.push(
        planText.leftOutOfNote({
          profile: target.profile,
          count: requests.length,
          request: await quote(readings, latest.text),
        }),
      );
  }
  const targets = planned.map(({ target }) => target);
  const stores = storesFor(planned, readings);
  const diskBytes = [
    ...stores.map(({ file }) => readings.storeSizes.get(file) ?? 0),
    ...planned.map(({ facts, action }) =>
      facts && action !== "experiment" ? 2 * facts.bytes + facts.messages * transcriptBytesPerMessage : 0,
    ),
  ].reduce((sum, bytes) => sum + bytes, 0);
  const steps = playbook.steps.flatMap((step) => planStep(step, targets, marker));
  const { desktopData } = readings.survey.home;
  const cautions = new Map(planned.flatMap((each) => each.cautions).map((caution) => [caution.toJSON(), caution]));
  return {
    plan: {
      runId,
      createdAt,
      kind,
      language,
      desktopData,
      marker,
      notes,
      thresholds,
      stores,
      diskBytes,
      targets,
      steps,
    },
    cautions: [...cautions.values()],
    leftOut,
  };
}
