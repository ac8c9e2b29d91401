import type { RunResult } from "../../app/result.ts";
import { previewRollback, rollBackRun, withStillInForce } from "../../app/rollback.ts";
import { namesConversation } from "../../diagnosis/survey.ts";
import { findRun } from "../../repair/run/runs.ts";
import { Problem } from "../../system/problem.ts";
import { commandProblemText, wizardText } from "../../text/catalog.ts";
import { conclude } from "../conclude.ts";
import { withRepairContext } from "../guide.ts";
import type { Invocation } from "../invocation.ts";
import type { RollbackOptions } from "../options.ts";
import { requireConsent } from "../prompts.ts";
import { blank } from "../terminal.ts";
import { numberedSteps } from "../views/run-view.ts";

export function run(invocation: Invocation<RollbackOptions>, id?: string): Promise<number> {
  const { options, terminal, selection } = invocation;
  const request = { restoreFiles: options.restoreFiles === true, members: selection.members };
  // Ignoring these would undo more than the user asked for.
  if (namesConversation(selection) || (selection.members.length > 0 && !request.restoreFiles)) {
    throw new Problem("usage", "usage", commandProblemText.rollbackIsWhole());
  }
  return withRepairContext(invocation, async (context) => {
    const earlier = findRun(context.runsFolder, id);
    const preview = await previewRollback(context, earlier, request);
    if (!options.json && preview.steps.length > 0) terminal.print([...numberedSteps(preview.steps), blank]);
    const end = (result: RunResult): number => conclude(invocation, withStillInForce(context, result));
    if (options.dryRun || preview.outcome === "nothing_to_do") return end(preview);
    await requireConsent(invocation, wizardText.askRollback({ id: earlier.id }));
    return end(await rollBackRun(context, earlier, request));
  });
}
