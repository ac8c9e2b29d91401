import { Problem } from "../../system/problem.ts";
import { runText } from "../../text/catalog.ts";

/** Another hermes-fix is changing this home. */
export const anotherRunAtWork = (): Problem => new Problem("refused", "another_run", runText.anotherRun());

/** This run was cut off, and must be finished or undone first. */
export const runLeftOpen = ({ id }: { id: string }): Problem =>
  new Problem("refused", "unfinished_run", runText.unfinished({ id }));

export const damagedRun = (path: string): Problem => new Problem("refused", "run_damaged", runText.damaged({ path }));
