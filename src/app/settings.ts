import type { RepairContext } from "../repair/context.ts";
import type { SettingsProposal } from "../repair/planning/settings-plan.ts";
import { startRepair } from "./repair.ts";
import type { RunResult } from "./result.ts";

export { planSettings, type SettingsProposal, type SettingsRequest } from "../repair/planning/settings-plan.ts";

/** Backs up, probes, writes config.yaml, moves the conversations and proves it. `rollback` undoes it. */
export function changeSettings(context: RepairContext, { plan, drafts }: SettingsProposal): Promise<RunResult> {
  return startRepair({ ...context, drafts }, plan);
}
