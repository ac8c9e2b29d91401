import { join } from "node:path";
import { newSessionId } from "../../hermes/store/sessions.ts";
import { Problem } from "../../system/problem.ts";
import { runProblemText } from "../../text/catalog.ts";
import { orderOfFolder, runIdsIn } from "./order.ts";
import { damagedRun, runLeftOpen } from "./refusals.ts";
import { Run } from "./run.ts";

export function newRunId(): string {
  return newSessionId().replaceAll("_", "-");
}

export interface RunList {
  /** Newest first. */
  runs: Run[];
  /** A damaged run hides no other. */
  damaged: { id: string; problem: Problem }[];
}

export function listRuns(folder: string): RunList {
  const list: RunList = { runs: [], damaged: [] };
  for (const id of runIdsIn(folder)) {
    try {
      list.runs.push(new Run(join(folder, id)));
    } catch (error) {
      list.damaged.push({ id, problem: error instanceof Problem ? error : damagedRun(join(folder, id)) });
    }
  }
  list.runs.sort((a, b) => b.order - a.order);
  return list;
}

/** The run with this id or, given none, the latest that began a change. */
export function findRun(folder: string, id: string | undefined): Run {
  const { runs, damaged } = listRuns(folder);
  const run = runs.find((each) => (id === undefined ? each.changes().length > 0 : each.id === id));
  // Passing over a damaged run would undo an older one that the user did not mean.
  const isLater = (other: string): boolean => orderOfFolder(join(folder, other)) > (run?.order ?? 0);
  const broken = damaged.find((each) => (id === undefined ? isLater(each.id) : each.id === id));
  if (broken) throw broken.problem;
  if (run) return run;
  throw new Problem(
    "usage",
    "unknown_run",
    id === undefined ? runProblemText.noRuns() : runProblemText.unknownRun({ id }),
  );
}

export const isUnfinished = (run: Run): boolean => run.outcome === null && run.changes().length > 0;

/** A run that was cut off after it began to change something. Without the home's lock, ask `readActivity` instead. */
export function unfinishedRun(folder: string): Run | undefined {
  return listRuns(folder).runs.find(isUnfinished);
}

/** The newest run that a rollback can still act on. */
export function latestUndoableRun(folder: string): Run | undefined {
  return listRuns(folder).runs.find((run) => run.standingChanges().length > 0 && run.hasBackups);
}

export function assertNoUnfinishedRun(folder: string): void {
  const unfinished = unfinishedRun(folder);
  if (unfinished) throw runLeftOpen(unfinished);
}
