import type { RunResult } from "../../playbook/result.ts";
import { previewRollback, rollBackRun } from "../../playbook/run-rollback.ts";
import { findRun, latestUndoableRun } from "../../repair/run/runs.ts";
import { Problem } from "../../system/problem.ts";
import { cliText, wizardText } from "../../text/catalog.ts";
import { conclude } from "../conclude.ts";
import type { Invocation } from "../invocation.ts";
import { blank } from "../terminal.ts";
import { numberedSteps } from "../views/run-view.ts";
import { requireConsent, withWorkshop } from "../workshop.ts";

export function run(invocation: Invocation, id?: string): Promise<number> {
  const { options, terminal, selection } = invocation;
  const request = { restoreFiles: options.restoreFiles === true, members: selection.members };
  // Ignoring these would undo more than the user asked for.
  if ((selection.room ?? selection.chat) !== undefined || (selection.members.length > 0 && !request.restoreFiles)) {
    throw new Problem("usage", "usage", cliText.rollbackIsWhole());
  }
  return withWorkshop(invocation, async (workshop) => {
    const earlier = findRun(workshop.runsFolder, id);
    const preview = await previewRollback(workshop, earlier, request);
    if (!options.json && preview.steps.length > 0) terminal.print([...numberedSteps(preview.steps), blank]);
    const end = (result: RunResult): number => {
      const isUndone = result.outcome === "nothing_to_do" || result.outcome === "rolled_back";
      const stillInForce = isUndone ? latestUndoableRun(workshop.runsFolder)?.id : undefined;
      return conclude(invocation, { ...result, stillInForce });
    };
    if (options.dryRun || preview.outcome === "nothing_to_do") return end(preview);
    await requireConsent(invocation, wizardText.askRollback({ id: earlier.id }));
    return end(await rollBackRun(workshop, earlier, request));
  });
}
