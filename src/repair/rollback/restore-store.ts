import { dirname, join } from "node:path";
import fs from "fs-extra";
import { openReadOnly } from "../../hermes/store/connection.ts";
import { copyPages, verifiedCopy } from "../../hermes/store/verified-copy.ts";
import { assertFreeSpace, storeBytes } from "../../system/files/disk.ts";
import { storageProblem } from "../../system/files/storage-problem.ts";
import type { RunContext } from "../context.ts";
import type { Restore } from "./rollback-plan.ts";

const fileEndings = ["", "-wal", "-shm", "-journal"];

/** Writing pages into the live file is one transaction, and keeps the inode that Hermes guards. */
async function writeOver(path: string, backupPath: string): Promise<void> {
  const backup = openReadOnly(backupPath);
  try {
    await copyPages(backup, path);
  } finally {
    backup.close();
  }
}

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

/** Saves the store's present state in the run folder, then puts the backup in its place. Hermes must be stopped. */
export async function restoreStore({ run, home, signal }: RunContext, { source, state }: Restore): Promise<void> {
  const path = join(home.root, source);
  const backupPath = run.backupOf(source)?.path as string;
  // A folder for each attempt: after a crash, the present state may already be the restored one.
  const savedAs = `before-restore-${run.entries("rollback").length}/${source}`;
  assertFreeSpace(run.dir, storeBytes(path));
  assertFreeSpace(dirname(path), storeBytes(backupPath));
  try {
    if (state === "readable") {
      await verifiedCopy(path, join(run.dir, savedAs), [], signal);
      await writeOver(path, backupPath);
    } else {
      await replace(path, backupPath, join(run.dir, savedAs), signal);
    }
  } catch (error) {
    throw storageProblem(error, path) ?? error;
  }
  run.record({ type: "restored", source, savedAs: state === "missing" ? null : savedAs });
}
