import { existsSync } from "node:fs";
import { join } from "node:path";
import fs from "fs-extra";
import type { Home } from "../../hermes/home.ts";
import { storeFileOf } from "../../hermes/home.ts";
import { besideBackup, holdsAllOfBackup } from "../../hermes/store/compare.ts";
import { openReadOnly, readStore } from "../../hermes/store/connection.ts";
import { canBePruned } from "../../hermes/store/pruning.ts";
import { sessionById } from "../../hermes/store/sessions.ts";
import { storeHoldsTranscript } from "../../hermes/store/transcript.ts";
import { storageProblem } from "../../system/files/storage-problem.ts";
import { Problem } from "../../system/problem.ts";
import { followRenamedProfiles } from "./renamed-profiles.ts";
import { type Run, readableTranscriptPath, transcriptPath } from "./run.ts";

/** A large file of a run, and the store that it was taken from. */
interface Copy {
  path: string;
  source: string;
}

/** Desktop's storage is not among them: it is small, and Desktop trims the room logs that it holds. */
export function bulkyFiles(run: Run): Copy[] {
  return [
    ...run.entries("backup").map(({ file, source }) => ({ path: join(run.dir, file), source })),
    ...run
      .entries("restored")
      .flatMap(({ savedAs, source }) => (savedAs ? [{ path: join(run.dir, savedAs), source }] : [])),
    ...run.plan.targets.flatMap((target) =>
      [readableTranscriptPath, transcriptPath].map((pathOf) => ({
        path: pathOf(run.dir, target),
        source: storeFileOf(target.profile),
      })),
    ),
  ].filter(({ path }) => existsSync(path));
}

async function isRedundant({ path, source }: Copy, home: Home): Promise<boolean> {
  const storePath = join(home.root, source);
  // The exact transcript beside it holds all that it does, and is judged in its turn.
  if (path.endsWith(".md")) return existsSync(path.replace(/md$/, "jsonl"));
  if (path.endsWith(".jsonl")) {
    const store = openReadOnly(storePath);
    return storeHoldsTranscript(store, path).finally(() => store.close());
  }
  return besideBackup(storePath, path, holdsAllOfBackup);
}

/** A rotation ends the old session, and where pins do not protect it, Hermes may then prune it at any time. */
function retiredCanBePruned(run: Run, home: Home): boolean {
  return run.plan.targets.some((target) => {
    const { session, profile } = target;
    if (!session || run.sessionOf(target) === session.sessionId) return false;
    return readStore(join(home.root, storeFileOf(profile)), (store) =>
      session.lineage.flatMap((id) => sessionById(store, id) ?? []).some((row) => canBePruned(store, row)),
    );
  });
}

/** True only if it can be shown that Hermes still has, and will keep, every message in this run's copies. */
export async function holdsNothingUnique(run: Run, home: Home): Promise<boolean> {
  try {
    followRenamedProfiles(run, home);
    if (bulkyFiles(run).some(({ source }) => !existsSync(join(home.root, source)))) return false;
    if (retiredCanBePruned(run, home)) return false;
    for (const copy of bulkyFiles(run)) if (!(await isRedundant(copy, home))) return false;
    return true;
  } catch (error) {
    if (error instanceof Problem || storageProblem(error, run.dir)) return false;
    throw error;
  }
}

/** The journal and the handover notes stay, so the run is still listed. */
export async function deleteBackups(run: Run): Promise<void> {
  const files = bulkyFiles(run);
  run.record({ type: "backups_deleted" });
  for (const { path } of files) await fs.remove(path);
}
