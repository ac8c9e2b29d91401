import { statSync } from "node:fs";
import { join } from "node:path";
import type { Run } from "./run.ts";
import { isUnfinished, listRuns, type RunList } from "./runs.ts";
import { workingSince } from "./work-sign.ts";

/** The runs, as someone who does not hold the home's lock should understand them. */
export interface Activity extends RunList {
  /** A hermes-fix is changing this home, or waiting to. It may have no run folder yet. */
  inProgress: boolean;
  current: Run | undefined;
  cutOff: Run | undefined;
}

/** Reads files only. */
export function readActivity(folder: string): Activity {
  // Asked on both sides of the reading, since a run may end or begin during it.
  const before = workingSince(folder);
  const list = listRuns(folder);
  const since = before ?? workingSince(folder);
  const open = list.runs.find(isUnfinished);
  if (since === null) return { ...list, inProgress: false, current: undefined, cutOff: open };
  const written = list.runs.find(({ dir }) => statSync(join(dir, "journal.jsonl")).mtimeMs > since);
  return { ...list, inProgress: true, current: written ?? open, cutOff: undefined };
}
