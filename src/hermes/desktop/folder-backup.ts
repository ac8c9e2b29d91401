import { createHash } from "node:crypto";
import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { Problem } from "../../system/problem.ts";
import { desktopText } from "../../text/catalog.ts";
import {
  assertLevelFolder,
  assertStorageIsFree,
  copyDataFiles,
  namingFaults,
  storageFolder,
  withCopy,
} from "./level-folder.ts";

/** A hash of every record, as LevelDB reads them from a copy of the folder. */
function contentHash(folder: string): Promise<string> {
  return withCopy(folder, async (level) => {
    const hash = createHash("sha256");
    for await (const [key, value] of level.iterator())
      hash.update(`${key.length},${value.length},`).update(key).update(value);
    return hash.digest("hex");
  });
}

async function assertSameContent(source: string, copy: string): Promise<void> {
  if ((await contentHash(source)) === (await contentHash(copy))) return;
  throw new Problem("failed", "desktop_copy_differs", desktopText.copyDiffers({ path: copy }));
}

/** Builds a verified, owner-only copy beside `destination`, and returns its path for the caller to rename. */
async function stageCopy(source: string, destination: string): Promise<string> {
  const staged = `${resolve(destination)}.partial`;
  assertLevelFolder(source);
  rmSync(staged, { recursive: true, force: true });
  try {
    mkdirSync(staged, { recursive: true, mode: 0o700 });
    copyDataFiles(source, staged);
    for (const name of readdirSync(staged)) {
      const file = openSync(join(staged, name), "r+");
      fsyncSync(file);
      closeSync(file);
    }
    await assertSameContent(source, staged);
    return staged;
  } catch (error) {
    rmSync(staged, { recursive: true, force: true });
    throw error;
  }
}

/** `toDir` becomes a copy of the LevelDB folder. A backup that is already there is checked, and never replaced. */
export async function backUpStorage(desktopData: string, toDir: string): Promise<void> {
  const folder = storageFolder(desktopData);
  await assertStorageIsFree(desktopData);
  await namingFaults(toDir, async () => {
    if (existsSync(toDir) && readdirSync(toDir).length > 0) return assertSameContent(folder, toDir);
    const staged = await stageCopy(folder, toDir);
    rmSync(toDir, { recursive: true, force: true });
    renameSync(staged, toDir);
  });
}

/**
 * Swaps whole folders: files copied over the live ones would lose to its newer files.
 * The folder that is replaced may hold newer chat, so it is kept beside the restored one.
 */
export async function restoreStorageFolder(desktopData: string, fromDir: string): Promise<void> {
  const folder = storageFolder(desktopData);
  await assertStorageIsFree(desktopData);
  await namingFaults(folder, async () => {
    const staged = await stageCopy(fromDir, folder);
    if (existsSync(folder)) renameSync(folder, `${folder}.before-restore-${Date.now()}`);
    renameSync(staged, folder);
  });
}
