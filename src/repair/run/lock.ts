import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import fs from "fs-extra";
import { openDatabase, type Store } from "../../hermes/store/connection.ts";
import { storageProblem } from "../../system/files/storage-problem.ts";
import { noUserHome } from "../../system/platform.ts";
import { errorCode, Problem } from "../../system/problem.ts";
import { commandProblemText } from "../../text/catalog.ts";
import { anotherRunAtWork } from "./refusals.ts";
import { putUpWorkSign } from "./work-sign.ts";

/** SQLite's file lock, because the system releases it the moment a killed process is gone. */
function takeLock(path: string, held: Store[]): void {
  try {
    const lock = openDatabase(path, { timeout: 0 });
    held.push(lock);
    fs.chmodSync(path, 0o600);
    lock.pragma("journal_mode = MEMORY");
    lock.exec("BEGIN EXCLUSIVE");
  } catch (error) {
    if (errorCode(error) === "SQLITE_BUSY") throw anotherRunAtWork();
    throw storageProblem(error, path) ?? error;
  }
}

/** Lets one hermes-fix at a time change a home. */
export async function withHomeLock<Result>(runsFolder: string, work: () => Promise<Result>): Promise<Result> {
  if (runsFolder.startsWith(noUserHome)) throw new Problem("usage", "no_user_home", commandProblemText.noUserHome());
  const held: Store[] = [];
  try {
    await fs.ensureDir(runsFolder, 0o700).catch((error) => {
      throw storageProblem(error, runsFolder) ?? error;
    });
    // Two runs may differ in their backup folder, or in their temporary folder, but hardly in both.
    takeLock(join(runsFolder, "lock"), held);
    takeLock(join(tmpdir(), `hermes-fix-${process.getuid?.() ?? ""}-${basename(runsFolder)}.lock`), held);
    const takeDownSign = putUpWorkSign(runsFolder);
    try {
      return await work();
    } finally {
      takeDownSign();
    }
  } finally {
    for (const lock of held) lock.close();
  }
}
