import { existsSync } from "node:fs";
import { join } from "node:path";
import fs from "fs-extra";
import type { Home } from "../../hermes/home.ts";
import { openReadOnly } from "../../hermes/store/connection.ts";
import { hasTable } from "../../hermes/store/schema.ts";
import { storageProblem } from "../../system/files/storage-problem.ts";
import { besideBackup, countUnmatched } from "../backup/compare.ts";
import { storeHoldsTranscript } from "../transcript.ts";
import { type Run, transcriptPath } from "./run.ts";
import { storeFileOf } from "./store-file.ts";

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
    ...run.plan.targets.map((target) => ({
      path: transcriptPath(run.dir, target),
      source: storeFileOf(target.profile),
    })),
  ].filter(({ path }) => existsSync(path));
}

async function isRedundant({ path, source }: Copy, home: Home): Promise<boolean> {
  const storePath = join(home.root, source);
  if (path.endsWith(".jsonl")) {
    const store = openReadOnly(storePath);
    return storeHoldsTranscript(store, path).finally(() => store.close());
  }
  return besideBackup(storePath, path, (store) => {
    const saved = (table: string): boolean =>
      store.prepare("SELECT 1 FROM saved.sqlite_master WHERE name = ?").get(table) !== undefined;
    if (saved("messages") && (!hasTable(store, "messages") || countUnmatched(store, "saved", null) > 0)) return false;
    const lostEvent = `SELECT 1 FROM saved.hosted_room_events a WHERE NOT EXISTS
      (SELECT 1 FROM main.hosted_room_events b WHERE b.room_id = a.room_id AND b.event_id = a.event_id)`;
    return !saved("hosted_room_events") || store.prepare(lostEvent).get() === undefined;
  });
}

/** True only if it can be shown that Hermes still has every message in this run's copies. */
export async function holdsNothingUnique(run: Run, home: Home): Promise<boolean> {
  try {
    for (const copy of bulkyFiles(run)) if (!(await isRedundant(copy, home))) return false;
    return true;
  } catch (error) {
    if (storageProblem(error, run.dir)) return false;
    throw error;
  }
}

/** The journal and the handover notes stay, so the run is still listed. */
export async function deleteBackups(run: Run): Promise<void> {
  const files = bulkyFiles(run);
  run.record({ type: "backups_deleted" });
  for (const { path } of files) await fs.remove(path);
}
