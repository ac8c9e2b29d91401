import { dirname, join } from "node:path";
import fs from "fs-extra";
import { differsFromBackup } from "../../hermes/store/store-tasks.ts";
import { isWorthTwoCores, onTwoCores } from "../../hermes/store/two-cores.ts";
import { verifiedCopy } from "../../hermes/store/verified-copy.ts";
import { assertFreeSpace, storeBytes } from "../../system/files/disk.ts";
import { storageProblem } from "../../system/files/storage-problem.ts";
import { Problem } from "../../system/problem.ts";
import { rollbackText } from "../../text/catalog.ts";
import type { RunContext } from "../context.ts";
import { recordRewoundRuns } from "./later-runs.ts";
import type { Restore } from "./rollback-plan.ts";

const fileEndings = ["", "-wal", "-shm", "-journal"];

/** SQLite cannot read what is there, so it is kept byte for byte, and a stale WAL must not meet the new file. */
async function replace(path: string, backupPath: string, savedAs: string, signal: AbortSignal): Promise<void> {
  await fs.ensureDir(dirname(savedAs), 0o700);
  for (const ending of fileEndings.filter((each) => fs.existsSync(path + each))) {
    await fs.copyFile(path + ending, savedAs + ending);
    await fs.chmod(savedAs + ending, 0o600);
  }
  await verifiedCopy(backupPath, `${path}.restored`, [], signal);
  for (const ending of fileEndings.slice(1)) await fs.remove(path + ending);
  await fs.rename(`${path}.restored`, path);
}

/** Large stores go two at a time. Any other goes alone, so that it has a guard of its own just before it. */
export function restoreGroups({ home }: RunContext, restores: Restore[]): Restore[][] {
  const groups: Restore[][] = [];
  for (const restore of restores) {
    const pair = [...(groups.at(-1) ?? []), restore];
    const isPair =
      pair.length === 2 &&
      pair.every(({ state }) => state === "readable") &&
      isWorthTwoCores(pair.map(({ source }) => join(home.root, source)));
    if (isPair) groups.at(-1)?.push(restore);
    else groups.push([restore]);
  }
  return groups;
}

/**
 * Saves each store's present state in the run folder, puts the backup in its place, and reads it back. Hermes must be
 * stopped.
 */
export async function restoreStores(context: RunContext, group: Restore[]): Promise<void> {
  const { run, home, signal } = context;
  const jobs = group.map(({ source, state }) => {
    // A folder for each attempt: after a crash, the present state may already be the restored one.
    const savedAs = `before-restore-${run.entries("rollback").length}/${source}`;
    const [path, backupPath] = [join(home.root, source), run.backupOf(source)?.path as string];
    return { source, state, savedAs, path, backupPath, saveTo: join(run.dir, savedAs) };
  });
  const bytesOf = (file: "path" | "backupPath"): number => jobs.reduce((sum, job) => sum + storeBytes(job[file]), 0);
  assertFreeSpace(run.dir, bytesOf("path"));
  for (const { path } of jobs) assertFreeSpace(dirname(path), bytesOf("backupPath"));
  const conclude = ({ source, state, savedAs, path }: (typeof jobs)[number], differs: boolean): void => {
    run.record({ type: "restored", source, savedAs: state === "missing" ? null : savedAs });
    if (differs) throw new Problem("failed", "restore_differs", rollbackText.restoreDiffers({ path }));
    recordRewoundRuns(context, [source]);
  };
  for (const job of jobs.filter(({ state }) => state !== "readable")) {
    await replace(job.path, job.backupPath, job.saveTo, signal).catch((error) => {
      throw storageProblem(error, job.path) ?? error;
    });
    conclude(job, differsFromBackup(job.path, job.backupPath));
  }
  const readable = jobs.filter(({ state }) => state === "readable");
  await onTwoCores("restore", readable, signal, (job, ending) => {
    if (ending.status === "rejected") throw storageProblem(ending.reason, job.path) ?? ending.reason;
    conclude(job, ending.value.differs);
  });
}
