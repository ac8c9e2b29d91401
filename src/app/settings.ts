import type { Survey } from "../diagnosis/survey.ts";
import type { RepairContext } from "../repair/context.ts";
import type { SettingsProposal } from "../repair/planning/settings-plan.ts";
import { planSettings, type SettingsRequest } from "../repair/planning/settings-plan.ts";
import { assertNoUnfinishedRun } from "../repair/run/runs.ts";
import { startRepair } from "./repair.ts";
import type { RunResult } from "./result.ts";

export type { SettingsRequest };

/** Reads files only. */
export function proposeSettings(
  survey: Survey,
  request: SettingsRequest,
  context: RepairContext,
): Promise<SettingsProposal> {
  // A run that was cut off may have written config.yaml and not yet moved the sessions. A new plan would find nothing to do.
  assertNoUnfinishedRun(context.runsFolder);
  return planSettings(survey, request, context);
}

/** Backs up, probes, writes config.yaml, moves the conversations and proves it. `rollback` undoes it. */
export function changeSettings(context: RepairContext, { plan, drafts }: SettingsProposal): Promise<RunResult> {
  return startRepair({ ...context, drafts }, plan);
}
