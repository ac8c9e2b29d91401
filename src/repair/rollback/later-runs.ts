import { storeFileOf } from "../../hermes/home.ts";
import { pathsOverlap } from "../../system/data-path.ts";
import { Problem } from "../../system/problem.ts";
import { rollbackText } from "../../text/catalog.ts";
import { kindOf } from "../changes/kinds.ts";
import type { RunContext } from "../context.ts";
import { roomOf } from "../conversation.ts";
import { followRenamedProfiles } from "../run/renamed-profiles.ts";
import type { ChangeRecord, Run } from "../run/run.ts";
import { listRuns } from "../run/runs.ts";

/** Newest first. */
function laterRuns({ run, runsFolder, home }: RunContext): Run[] {
  return listRuns(runsFolder)
    .runs.filter((other) => other.order > run.order && other.standingChanges().length > 0)
    .map((other) => followRenamedProfiles(other, home));
}

/** Whether putting back these stores takes the change back with them. */
export function isRewoundBy(restored: string[], run: Run, record: ChangeRecord): boolean {
  const own = storeFileOf(record.target.profile);
  return restored.includes(own) && kindOf(record).storesTouched(run, record).includes(own);
}

function shareSetting({ target: a }: ChangeRecord, { target: b }: ChangeRecord): boolean {
  const [own = [], later = []] = [a, b].map(({ settings }) => settings?.edits);
  return a.profile === b.profile && own.some(({ path }) => later.some((edit) => pathsOverlap(path, edit.path)));
}

/** Runs are undone newest first: a later one may build on a session, or on a store that is to be restored. */
export function assertNoLaterRun(context: RunContext, undo: ChangeRecord[], restored: string[]): void {
  const { run } = context;
  const buildsOn = ({ target: { profile, session } }: ChangeRecord): boolean =>
    undo.some(
      ({ target }) =>
        target.profile === profile &&
        target.session &&
        session &&
        (session.lineage.includes(run.sessionOf(target)) || (roomOf(target) && session.title === target.session.title)),
    );
  for (const later of laterRuns(context)) {
    const standing = later.standingChanges();
    const isBuiltOn = standing.some((record) => buildsOn(record) || undo.some((own) => shareSetting(own, record)));
    const isRewound = standing.some((record) =>
      kindOf(record)
        .storesTouched(later, record)
        .some((source) => restored.includes(source)),
    );
    if (later.hasBackups && (isBuiltOn || isRewound))
      throw new Problem("refused", "later_run", rollbackText.laterRun({ id: later.id }));
    if (isBuiltOn)
      throw new Problem("refused", "later_run", rollbackText.laterRunStays({ later: later.id, id: run.id }));
  }
}

/** A restore passes over later runs that cannot be undone by themselves, and their journals must say so. */
export function recordRewoundRuns(context: RunContext, restored: string[]): void {
  for (const later of laterRuns(context)) {
    const rewound = later.standingChanges().filter((record) => isRewoundBy(restored, later, record));
    for (const { id } of rewound) later.record({ type: "undone", id });
    if (rewound.length > 0 && later.standingChanges().length === 0)
      later.record({ type: "outcome", outcome: "rolled_back" });
  }
}
