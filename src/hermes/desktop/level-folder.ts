import { chmodSync, copyFileSync, existsSync, mkdtempSync, readdirSync, rmSync, statSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { ClassicLevel } from "classic-level";
import { storageProblem } from "../../system/files/storage-problem.ts";
import { thisPlatform } from "../../system/platform.ts";
import { errorCode, errorMessage, Problem } from "../../system/problem.ts";
import { desktopText } from "../../text/catalog.ts";
import { desktopIsRunning } from "./running.ts";

export type Level = ClassicLevel<Buffer, Buffer>;

const maxFolderMegabytes = 256;

export function storageFolder(desktopData: string): string {
  return join(desktopData, "Local Storage", "leveldb");
}

/** Where newer Chromium keeps the same data. */
export function sqliteStoragePath(desktopData: string): string {
  return join(desktopData, "LocalStorage");
}

/** Opening a wrong path would create a folder there, so every caller looks first. */
export function assertLevelFolder(folder: string): void {
  if (existsSync(join(folder, "CURRENT"))) return;
  throw new Problem("refused", "no_desktop_storage", desktopText.noStorage({ path: folder }));
}

/** Once Chromium has moved to SQLite, a LevelDB folder beside the file is a leftover that Desktop no longer reads. */
export function assertNotSqlite(desktopData: string): void {
  const path = sqliteStoragePath(desktopData);
  if (existsSync(path)) throw new Problem("refused", "desktop_storage_sqlite", desktopText.sqliteStorage({ path }));
}

const inUse = (path: string): Problem => new Problem("refused", "desktop_running", desktopText.running({ path }));

/** Runs `work`, and turns each LevelDB or file fault into a Problem that names `folder`. */
export async function namingFaults<Result>(folder: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!errorCode(error).startsWith("LEVEL_")) throw storageProblem(error, folder) ?? error;
    const cause = (error as Error).cause ?? error;
    if (errorCode(cause) === "LEVEL_LOCKED") throw inUse(folder);
    const text = desktopText.unreadable({ path: folder, detail: errorMessage(cause) });
    throw new Problem("refused", "desktop_storage_unreadable", text);
  }
}

/** Opening is itself a write: LevelDB replays its log and rewrites its manifest. To read, use `withCopy`. */
export async function withLevel<Result>(
  folder: string,
  use: (level: Level) => Promise<Result>,
  { createIfMissing = false } = {},
): Promise<Result> {
  const { ClassicLevel } = await import("classic-level").catch(() => {
    const system = `${process.platform} ${process.arch}`;
    throw new Problem("refused", "no_leveldb_driver", desktopText.noDriver({ system }));
  });
  const level: Level = new ClassicLevel(folder, { keyEncoding: "buffer", valueEncoding: "buffer", createIfMissing });
  try {
    await level.open();
    return await use(level);
  } finally {
    await level.close();
  }
}

async function withScratchFolder<Result>(use: (dir: string) => Promise<Result>): Promise<Result> {
  // mkdtemp makes it owner-only.
  const dir = mkdtempSync(join(tmpdir(), "hermes-fix-storage-"));
  try {
    return await use(dir);
  } finally {
    rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** The files that hold the data: never LOCK, nor the LOG of diagnostics. */
export function dataFiles(folder: string): string[] {
  return readdirSync(folder).filter((name) => /^(CURRENT|MANIFEST-\d+|\d+\.(log|ldb|sst))$/.test(name));
}

export function copyDataFiles(from: string, to: string): void {
  const names = dataFiles(from);
  if (names.reduce((bytes, name) => bytes + statSync(join(from, name)).size, 0) > maxFolderMegabytes * 2 ** 20) {
    const text = desktopText.folderTooLarge({ path: from, megabytes: maxFolderMegabytes });
    throw new Problem("refused", "desktop_storage_too_large", text);
  }
  for (const name of names) {
    copyFileSync(join(from, name), join(to, name));
    chmodSync(join(to, name), 0o600);
  }
}

/** Reads a private copy, which is removed afterwards. Safe while Desktop runs. */
export function withCopy<Result>(folder: string, read: (level: Level) => Promise<Result>): Promise<Result> {
  assertLevelFolder(folder);
  const attempt = (): Promise<Result> =>
    withScratchFolder((copy) => {
      copyDataFiles(folder, copy);
      return withLevel(copy, read);
    });
  // A running Desktop may merge its files in the middle of the first copy.
  return namingFaults(folder, () =>
    attempt().catch((error) => (error instanceof Problem ? Promise.reject(error) : attempt())),
  );
}

/** Refuses while any program has the storage open, and changes nothing in finding out. */
export async function assertStorageIsFree(desktopData: string): Promise<void> {
  const platform = thisPlatform();
  const folder = storageFolder(desktopData);
  assertNotSqlite(desktopData);
  if (await desktopIsRunning(desktopData, platform)) throw inUse(dirname(folder));
  if (platform.system === "windows" || !existsSync(join(folder, "LOCK"))) return;
  // A failed open still rotates the holder's LOG. An empty database that shares only the lock file fails harmlessly.
  await namingFaults(folder, () =>
    withScratchFolder((probe) => {
      symlinkSync(resolve(folder, "LOCK"), join(probe, "LOCK"));
      return withLevel(probe, async () => {}, { createIfMissing: true });
    }),
  );
}
