import { finishRun } from "../playbook/finish-run.ts";
import { emptyResult } from "../playbook/result.ts";
import { rollBackRun, rowsOnly } from "../playbook/run-rollback.ts";
import type { Workshop } from "../repair/context.ts";
import { unfinishedRun } from "../repair/run/runs.ts";
import { Problem } from "../system/problem.ts";
import { runText, wizardText } from "../text/catalog.ts";
import { Cancelled } from "./cancel.ts";
import { conclude } from "./conclude.ts";
import type { Invocation } from "./invocation.ts";
import { askChoice } from "./prompts.ts";
import { warning } from "./views/run-view.ts";

/** Offers to finish or undo a run that was cut off. Returns the exit status, or null if there is no such run. */
export async function settleUnfinished(invocation: Invocation, workshop: Workshop): Promise<number | null> {
  const run = unfinishedRun(workshop.runsFolder);
  if (!run) return null;
  const { options, terminal, interactive } = invocation;
  const text = runText.unfinished({ id: run.id });
  // A schedule may finish its own compression, but never someone else's rotation.
  const mayFinish = options.unattended ? run.plan.kind === "unattended" : options.yes;
  if (options.dryRun || !(interactive || mayFinish)) {
    if (!options.json) terminal.print([warning(text)]);
    return conclude(invocation, emptyResult("refused", new Problem("refused", "unfinished_run", text)));
  }
  const choices = [
    { value: "finish", label: wizardText.finish() },
    { value: "undo", label: wizardText.undo() },
    { value: "later", label: wizardText.later() },
  ];
  const choice = interactive ? await askChoice(terminal, wizardText.askUnfinished({ id: run.id }), choices) : "finish";
  if (choice === "later") throw new Cancelled();
  const result = await (choice === "finish" ? finishRun(workshop, run) : rollBackRun(workshop, run, rowsOnly));
  return conclude(invocation, result, { markerWaived: run.plan.marker === "none" });
}
