import { largestNoteBytes } from "../app/handovers.ts";
import { planRepair, previewRepair } from "../app/plan.ts";
import { startRepair } from "../app/repair.ts";
import { unattendedPlan } from "../app/unattended.ts";
import { membersIn } from "../diagnosis/report.ts";
import type { DiagnosisPlaybook } from "../diagnosis/settings.ts";
import type { Survey } from "../diagnosis/survey.ts";
import { diagnosisPlaybook } from "../playbook/diagnosis-playbook.ts";
import { PlaybookFile } from "../playbook/playbook-file.ts";
import { repairPlaybook } from "../playbook/repair-playbook.ts";
import type { RepairContext } from "../repair/context.ts";
import type { Plan } from "../repair/plan.ts";
import type { PlanRequest, Proposal } from "../repair/planning/make-plan.ts";
import { readTextFile } from "../system/files/text-file.ts";
import { wizardText } from "../text/catalog.ts";
import { conclude } from "./conclude.ts";
import type { Invocation } from "./invocation.ts";
import { exitStatus, type RepairOptions } from "./options.ts";
import { requireConsent } from "./prompts.ts";
import { reviewHandovers } from "./review-handovers.ts";
import { blank } from "./terminal.ts";
import { adviceLines, reportLines } from "./views/report-view.ts";
import { heading, leftOutLines, postedNoteLines, proposalLines } from "./views/run-view.ts";

export interface RepairRequest extends PlanRequest {
  diagnosis: DiagnosisPlaybook;
  /** A missing marker is then what was asked for, and not a shortfall. */
  markerWaived?: boolean;
}

export function markerMode({ marker, unattended, watched }: RepairOptions): Plan["marker"] {
  return marker === false || unattended ? "none" : watched ? "watch" : "send";
}

/** Reads the user's files first, so that a fault in one stops the command before any question. */
export function repairRequest(invocation: Invocation<RepairOptions>, kind: Plan["kind"]): RepairRequest {
  const { options, terminal } = invocation;
  const custom = options.playbook === undefined ? undefined : new PlaybookFile(invocation.path(options.playbook));
  const notes = options.note === undefined ? "" : readTextFile(invocation.path(options.note), largestNoteBytes);
  return {
    kind,
    action: options.action,
    marker: markerMode(options),
    summary: options.summary,
    notes: notes.replace(/\r\n?/g, "\n").trim(),
    language: terminal.language,
    playbook: repairPlaybook(custom),
    diagnosis: diagnosisPlaybook(custom),
    markerWaived: invocation.isDemo || markerMode(options) === "none",
  };
}

function propose(
  invocation: Invocation<RepairOptions>,
  context: RepairContext,
  survey: Survey,
  request: RepairRequest,
): Promise<Proposal> {
  if (request.kind !== "unattended") return planRepair(survey, request, context);
  return unattendedPlan(survey, request, context, invocation.options.dryRun === true);
}

/** From a survey to the acceptance list: the part that the wizard, `repair` and `checkpoint` share. */
export async function repairFlow(
  invocation: Invocation<RepairOptions>,
  context: RepairContext,
  survey: Survey,
  request: RepairRequest,
): Promise<number> {
  const { options, terminal, interactive } = invocation;
  const show = options.json ? (): void => {} : terminal.print.bind(terminal);
  let proposal = await propose(invocation, context, survey, request);
  const { targets } = proposal.plan;
  if (request.kind === "repair") {
    const untouched = membersIn(survey.report).filter(
      ({ sessionId, profile }) =>
        !targets.some((target) => target.profile === profile && (target.session?.sessionId ?? null) === sessionId),
    );
    show([...reportLines(survey.report, terminal, "brief"), ...adviceLines(untouched)]);
  }
  show(leftOutLines(proposal.leftOut));
  const isStillRed = request.kind === "repair" && membersIn(survey.report).some(({ colour }) => colour === "red");
  if (targets.length + proposal.leftOut.length === 0 && isStillRed && !options.json) {
    show(heading(wizardText.noRepairHelps()));
    return exitStatus.ok;
  }
  if (targets.length === 0) return conclude(invocation, previewRepair(proposal), { proposal });
  show(proposalLines(proposal));
  if (interactive && !options.dryRun && request.kind === "repair") {
    proposal = await reviewHandovers(terminal, proposal, (handovers) =>
      propose(invocation, context, survey, { ...request, handovers }),
    );
  }
  const { plan } = proposal;
  show(postedNoteLines(plan));
  if (options.dryRun) return conclude(invocation, previewRepair(proposal), { proposal });
  await requireConsent(invocation, request.kind === "repair" ? wizardText.askRepair() : null);
  show([blank]);
  return conclude(invocation, await startRepair(context, plan), {
    proposal,
    markerWaived: request.markerWaived ?? false,
  });
}
