import { previewVerify, verifyRun } from "../../app/verify.ts";
import { findRun } from "../../repair/run/runs.ts";
import { wizardText } from "../../text/catalog.ts";
import { conclude } from "../conclude.ts";
import { withRepairContext } from "../guide.ts";
import type { Invocation } from "../invocation.ts";
import type { VerifyOptions } from "../options.ts";
import { requireConsent } from "../prompts.ts";
import { markerMode } from "../repair-flow.ts";
import { blank } from "../terminal.ts";
import { numberedSteps } from "../views/run-view.ts";

export function run(invocation: Invocation<VerifyOptions>, id?: string): Promise<number> {
  const { options, terminal } = invocation;
  return withRepairContext(invocation, async (context) => {
    const earlier = findRun(context.runsFolder, id);
    const preview = previewVerify(earlier, markerMode(options));
    if (!options.json) terminal.print([...numberedSteps(preview.steps), blank]);
    if (options.dryRun) return conclude(invocation, preview);
    await requireConsent(invocation, wizardText.askVerify());
    return conclude(invocation, await verifyRun(context, earlier, markerMode(options)), {
      markerWaived: options.marker === false,
    });
  });
}
