import { existsSync, readlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Platform } from "../../system/platform.ts";
import { isAlive } from "../../system/processes.ts";

/** The link reads `<host>-<pid>`. A crash leaves it behind, so the process has to be asked. */
function singletonIsLive(dir: string): boolean {
  try {
    const pid = Number(/-(\d+)$/.exec(readlinkSync(join(dir, "SingletonLock")))?.[1]);
    return pid > 0 && isAlive(pid);
  } catch {
    return false;
  }
}

/** Goes by Chromium's single-instance marker. LevelDB's own LOCK always exists, and reading it can drop a lock. */
export async function desktopIsRunning(desktopData: string, platform: Platform): Promise<boolean> {
  // A browser, unlike Electron, keeps its marker one folder above its storage.
  const dirs = basename(desktopData) === "Default" ? [desktopData, dirname(desktopData)] : [desktopData];
  // Windows deletes `lockfile` when its holder ends, even by a crash.
  return dirs.some((dir) => (platform.system === "windows" ? existsSync(join(dir, "lockfile")) : singletonIsLive(dir)));
}
