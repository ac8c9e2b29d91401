import { surveyHome } from "../../app/check.ts";
import { repairContext } from "../../app/open-context.ts";
import { planRepair } from "../../app/plan.ts";
import { startRepair } from "../../app/repair.ts";
import type { RunResult } from "../../app/result.ts";
import { resumeRun } from "../../app/resume.ts";
import { previewRollback, rollBackRun, rowsOnly } from "../../app/rollback.ts";
import { previewVerify, verifyRun } from "../../app/verify.ts";
import { narrow } from "../../diagnosis/survey.ts";
import type { RepairContext } from "../../repair/context.ts";
import { planCost, planLines, postedNotes } from "../../repair/planning/describe-plan.ts";
import { readActivity } from "../../repair/run/activity.ts";
import { anotherRunAtWork } from "../../repair/run/refusals.ts";
import type { Run } from "../../repair/run/run.ts";
import { findRun } from "../../repair/run/runs.ts";
import { Problem } from "../../system/problem.ts";
import { outcomeText, pageText, wizardText } from "../../text/catalog.ts";
import type { Message } from "../../text/message.ts";
import type { DashboardContext } from "../context.ts";
import { usualRequest } from "../repair-preview.ts";
import { shownIn } from "../shown-members.ts";
import { handoverChanges, handoverViews } from "./handovers.ts";
import { PageGuide } from "./page-guide.ts";
import type { HandoverView, PlanView, Wish } from "./protocol.ts";

/** A plan as it was shown, with the use case that carries out that very plan. */
export interface Offer {
  view: Omit<PlanView, "id">;
  context: RepairContext;
  start(context: RepairContext): Promise<RunResult>;
}

interface Draft extends Pick<Offer, "start"> {
  title: Message;
  steps: Message[];
  cost?: Message;
  warnings?: Message[];
  handovers?: HandoverView[];
  posted?: PlanView["posted"];
}

const outdated = (): Problem => new Problem("refused", "plan_outdated", pageText.outdated());
const textsOf = (lines: { text: Message }[]): Message[] => lines.map(({ text }) => text);
const namesIn = ({ targets }: Run["plan"]): { names: string } => ({
  names: [...new Set(targets.map(({ profile }) => profile))].join(", "),
});

async function repairDraft(
  { card, watched, edits }: Extract<Wish, { kind: "repair" }>,
  context: RepairContext,
  { selection, language }: DashboardContext,
): Promise<Draft> {
  const shown = narrow(await surveyHome(context.home, context.runsFolder), selection);
  const chosen = shownIn(shown.report).find(({ key }) => key === card);
  if (card !== undefined && !chosen) throw outdated();
  const request = { ...usualRequest(language), ...(watched && { marker: "watch" as const }) };
  const survey = chosen ? narrow(shown, chosen.selection) : shown;
  const unedited = await planRepair(survey, request, context);
  const { plan, cautions, leftOut } = edits
    ? await planRepair(survey, { ...request, handovers: handoverChanges(unedited.plan, edits) }, context)
    : unedited;
  return {
    title: plan.targets.length > 0 ? pageText.repairTitle(namesIn(plan)) : wizardText.plan(),
    steps: textsOf(planLines(plan)),
    cost: planCost(plan).text,
    warnings: [
      ...cautions,
      ...leftOut.map(({ profile, problem }) => wizardText.leftOut({ profile, reason: problem.text })),
    ],
    handovers: handoverViews(plan),
    posted: postedNotes(plan).map(({ profile, note }) => ({
      title: wizardText.postedNote({ profile }).in(language),
      text: note,
    })),
    start: (running) => startRepair(running, plan),
  };
}

async function undoDraft(run: Run, context: RepairContext): Promise<Draft> {
  const preview = async (): Promise<Message[]> => {
    const { steps, outcome } = await previewRollback(context, findRun(context.runsFolder, run.id), rowsOnly);
    return steps.length === 0 && outcome === "planned" ? [pageText.closeRun()] : textsOf(steps);
  };
  const steps = await preview();
  return {
    title: pageText.undoTitle(namesIn(run.plan)),
    steps,
    async start(running): Promise<RunResult> {
      if (JSON.stringify(await preview()) !== JSON.stringify(steps)) throw outdated();
      return rollBackRun(running, run, rowsOnly);
    },
  };
}

async function finishDraft(run: Run, context: RepairContext): Promise<Draft> {
  if (run.outcome !== null) throw outdated();
  const start: Draft["start"] = (running) => resumeRun(running, run);
  if (run.isRollingBack) return { ...(await undoDraft(run, context)), start };
  const steps = textsOf(planLines(run.plan));
  return { title: pageText.finishTitle(namesIn(run.plan)), steps, warnings: [pageText.notTwice()], start };
}

function verifyDraft(run: Run): Draft {
  const marker = run.plan.marker === "watch" ? "watch" : "send";
  return {
    title: pageText.verifyTitle(namesIn(run.plan)),
    steps: textsOf(previewVerify(run, marker).steps),
    start: (running) => verifyRun(running, run, marker),
  };
}

async function draftFor(wish: Wish, context: RepairContext, dashboard: DashboardContext): Promise<Draft> {
  if (readActivity(context.runsFolder).inProgress) throw anotherRunAtWork();
  if (wish.kind === "repair") return repairDraft(wish, context, dashboard);
  const draft = { undo: undoDraft, finish: finishDraft, verify: verifyDraft }[wish.kind];
  return draft(findRun(context.runsFolder, wish.run), context);
}

/** Reads files only. */
export async function makeOffer(wish: Wish, dashboard: DashboardContext): Promise<Offer> {
  const { language } = dashboard;
  const home = dashboard.findHome();
  // Planning asks nothing. The job brings a guide and a signal of its own.
  const { signal } = new AbortController();
  const given = { home, runsFolder: dashboard.runsFolder(home), guide: new PageGuide(language, signal), signal };
  const context = repairContext(given, dashboard.hermes);
  const draft = await draftFor(wish, context, dashboard).catch(async (error) => {
    throw error instanceof Problem ? await error.redacted(context.redact) : error;
  });
  const { title, steps, cost, warnings = [], handovers = [], posted = [], start } = draft;
  const say = (messages: Message[]): string[] => messages.map((message) => message.in(language));
  const isEmpty = steps.length === 0;
  const view = {
    title: title.in(language),
    steps: say(steps),
    cost: cost && !isEmpty ? cost.in(language) : null,
    warnings: say(isEmpty && warnings.length === 0 ? [outcomeText.nothing_to_do()] : warnings),
    handovers,
    posted,
  };
  return { view, context, start };
}
