import { Problem } from "../../system/problem.ts";
import { runProblemText } from "../../text/catalog.ts";

/** Another hermes-fix is changing this home. */
export const anotherRunAtWork = (): Problem => new Problem("refused", "another_run", runProblemText.anotherRun());

/** This run was cut off, and must be finished or undone first. */
export const runLeftOpen = ({ id }: { id: string }): Problem =>
  new Problem("refused", "unfinished_run", runProblemText.unfinished({ id }));

export const damagedRun = (path: string): Problem =>
  new Problem("refused", "run_damaged", runProblemText.damaged({ path }));
