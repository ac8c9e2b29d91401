import { membersIn } from "../diagnosis/report.ts";
import { planLines } from "../playbook/describe-plan.ts";
import { type DiagnosisPlaybook, diagnosisPlaybook } from "../playbook/diagnosis-playbook.ts";
import { makePlan, type PlanRequest, type Proposal } from "../playbook/make-plan.ts";
import { PlaybookFile } from "../playbook/playbook-file.ts";
import { repairPlaybook } from "../playbook/repair-playbook.ts";
import { emptyResult, plannedMembers } from "../playbook/result.ts";
import { startRepair } from "../playbook/run-repair.ts";
import { scheduledPlan } from "../playbook/schedule.ts";
import type { Survey } from "../playbook/survey.ts";
import type { Workshop } from "../repair/context.ts";
import type { Plan } from "../repair/plan.ts";
import { readTextFile } from "../system/files/text-file.ts";
import { wizardText } from "../text/catalog.ts";
import { conclude } from "./conclude.ts";
import type { Invocation } from "./invocation.ts";
import type { Options } from "./options.ts";
import { askText } from "./prompts.ts";
import { blank } from "./terminal.ts";
import { adviceLines, reportLines } from "./views/report-view.ts";
import { leftOutLines, postedNoteLines, proposalLines } from "./views/run-view.ts";
import { requireConsent } from "./workshop.ts";

// With the rest of a handover note, this still fits one room message.
const largestNoteBytes = 16 * 1024;

export interface RepairRequest extends PlanRequest {
  diagnosis: DiagnosisPlaybook;
  /** A missing marker is then what was asked for, and not a shortfall. */
  markerWaived?: boolean;
}

export function markerMode({ marker, unattended, watched }: Options): Plan["marker"] {
  return marker === false || unattended ? "none" : watched ? "watch" : "send";
}

/** Reads the user's files first, so that a fault in one stops the command before any question. */
export function repairRequest(invocation: Invocation, kind: Plan["kind"]): RepairRequest {
  const { options, terminal } = invocation;
  const custom = options.playbook === undefined ? undefined : new PlaybookFile(invocation.path(options.playbook));
  const notes = options.note === undefined ? "" : readTextFile(invocation.path(options.note), largestNoteBytes);
  return {
    kind,
    action: options.action,
    marker: markerMode(options),
    notes: notes.replace(/\r\n?/g, "\n").trim(),
    language: terminal.language,
    playbook: repairPlaybook(custom),
    diagnosis: diagnosisPlaybook(custom),
    markerWaived: kind === "unattended",
  };
}

function propose(
  invocation: Invocation,
  workshop: Workshop,
  survey: Survey,
  request: RepairRequest,
): Promise<Proposal> {
  if (request.kind !== "unattended") return makePlan(survey, request, workshop);
  return scheduledPlan(survey, request, workshop, invocation.options.dryRun === true);
}

/** From a survey to the acceptance list: the part that the wizard, `repair` and `checkpoint` share. */
export async function repairFlow(
  invocation: Invocation,
  workshop: Workshop,
  survey: Survey,
  request: RepairRequest,
): Promise<number> {
  const { options, terminal, interactive } = invocation;
  const show = options.json ? (): void => {} : terminal.print.bind(terminal);
  let proposal = await propose(invocation, workshop, survey, request);
  const { targets } = proposal.plan;
  if (request.kind === "repair") {
    const untouched = membersIn(survey.report).filter(
      ({ sessionId, profile }) =>
        !targets.some((target) => target.profile === profile && (target.conversation?.sessionId ?? null) === sessionId),
    );
    show([...reportLines(survey.report, terminal, "brief"), ...adviceLines(untouched)]);
  }
  show(leftOutLines(proposal.leftOut));
  if (targets.length === 0) {
    const problem = proposal.leftOut[0]?.problem;
    return conclude(invocation, problem ? emptyResult("refused", problem) : emptyResult("nothing_to_do"), { proposal });
  }
  show(proposalLines(proposal));
  if (interactive && !options.dryRun && request.kind === "repair" && options.note === undefined) {
    const notes = await askText(terminal, wizardText.askNote(), largestNoteBytes);
    if (notes) proposal = await propose(invocation, workshop, survey, { ...request, notes });
  }
  const { plan } = proposal;
  show(postedNoteLines(plan));
  if (options.dryRun)
    return conclude(
      invocation,
      { ...emptyResult("planned"), steps: planLines(plan), members: plannedMembers(plan) },
      { proposal },
    );
  await requireConsent(invocation, request.kind === "repair" ? wizardText.askRepair() : null);
  show([blank]);
  return conclude(invocation, await startRepair(workshop, plan), {
    proposal,
    markerWaived: request.markerWaived ?? false,
  });
}
