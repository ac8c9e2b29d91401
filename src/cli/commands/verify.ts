import { previewVerify, verifyRun } from "../../playbook/run-verify.ts";
import { findRun } from "../../repair/run/runs.ts";
import { wizardText } from "../../text/catalog.ts";
import { conclude } from "../conclude.ts";
import type { Invocation } from "../invocation.ts";
import { markerMode } from "../repair-flow.ts";
import { blank } from "../terminal.ts";
import { numberedSteps } from "../views/run-view.ts";
import { requireConsent, withWorkshop } from "../workshop.ts";

export function run(invocation: Invocation, id?: string): Promise<number> {
  const { options, terminal } = invocation;
  return withWorkshop(invocation, async (workshop) => {
    const earlier = findRun(workshop.runsFolder, id);
    const preview = previewVerify(earlier, markerMode(options));
    if (!options.json) terminal.print([...numberedSteps(preview.steps), blank]);
    if (options.dryRun) return conclude(invocation, preview);
    await requireConsent(invocation, wizardText.askVerify());
    return conclude(invocation, await verifyRun(workshop, earlier, markerMode(options)));
  });
}
