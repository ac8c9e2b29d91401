import { previewRepair } from "../app/plan.ts";
import { changeSettings, proposeSettings, type SettingsRequest } from "../app/settings.ts";
import type { Survey } from "../diagnosis/survey.ts";
import { repairPlaybook } from "../playbook/repair-playbook.ts";
import type { RepairContext } from "../repair/context.ts";
import { settingsText } from "../text/catalog.ts";
import { conclude } from "./conclude.ts";
import type { Invocation } from "./invocation.ts";
import { exitStatus, type VerifyOptions } from "./options.ts";
import { requireConsent } from "./prompts.ts";
import { markerMode } from "./repair-flow.ts";
import { blank, warning } from "./terminal.ts";
import { leftOutLines, proposalLines } from "./views/run-view.ts";

/** From new values, which the user must have named or picked, to the acceptance list. Returns the exit status. */
export async function settingsFlow(
  invocation: Invocation<VerifyOptions>,
  context: RepairContext,
  survey: Survey,
  edits: SettingsRequest["edits"],
): Promise<number> {
  const { options, terminal } = invocation;
  const marker = markerMode(options);
  const request = { edits, marker, language: terminal.language, playbook: repairPlaybook() };
  const proposal = await proposeSettings(survey, request, context);
  const isEmpty = proposal.plan.targets.length === 0;
  if (isEmpty && invocation.interactive && proposal.leftOut.length === 0) {
    terminal.print([warning(settingsText.sameAsNow())]);
    return exitStatus.ok;
  }
  if (!options.json && !isEmpty) terminal.print([...leftOutLines(proposal.leftOut), ...proposalLines(proposal), blank]);
  if (isEmpty || options.dryRun) return conclude(invocation, previewRepair(proposal), { proposal });
  await requireConsent(invocation, settingsText.askChange());
  return conclude(invocation, await changeSettings(context, proposal), { proposal, markerWaived: marker === "none" });
}
