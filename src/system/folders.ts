import { join, posix, win32 } from "node:path";
import type { Platform } from "./platform.ts";
import { sha256 } from "./sha256.ts";

// Where each system keeps things. These only build names; the callers look at the disk.

export const pathsOf = (platform: Platform): typeof posix => (platform.system === "windows" ? win32 : posix);

export function localAppData({ env, userHome }: Platform): string {
  return env.LOCALAPPDATA || win32.join(userHome, "AppData", "Local");
}

/** A path as people paste it: with spaces or quotes around it, a `~`, or a variable that no shell expanded. */
export function expandPath(path: string, { env, userHome }: Platform): string {
  return path
    .trim()
    .replace(/^"(.*)"$/, "$1")
    .replace(/^~(?=$|[\\/])/, () => userHome)
    .replace(/\$\{(\w+)\}|\$(\w+)|%(\w+)%/g, (whole, braced, bare, windows) => env[braced ?? bare ?? windows] ?? whole);
}

/** The folder in which Electron apps each have one of their own. */
export function appDataFolder({ env, system, userHome }: Platform): string {
  if (system === "windows") return env.APPDATA || win32.join(userHome, "AppData", "Roaming");
  if (system === "macos") return posix.join(userHome, "Library", "Application Support");
  return env.XDG_CONFIG_HOME || posix.join(userHome, ".config");
}

/** Outside the Hermes home, since uninstalling Hermes deletes that. */
export function defaultBackupFolder(platform: Platform): string {
  const { env, system, userHome } = platform;
  if (system === "windows") return win32.join(localAppData(platform), "hermes-fix");
  if (system === "macos") return posix.join(appDataFolder(platform), "hermes-fix");
  return posix.join(env.XDG_DATA_HOME || posix.join(userHome, ".local", "share"), "hermes-fix");
}

/** One word of a command that the user will paste: into a POSIX shell, or on Windows into cmd or PowerShell. */
export function shellWord(word: string, { system }: Pick<Platform, "system">): string {
  if (system !== "windows") return /^[\w./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
  if (/^[\w.\\/:-]+$/.test(word)) return word;
  // Only PowerShell's single quotes keep these characters from being run or expanded.
  return /["$`%“”„]/.test(word) ? `'${word.replace(/['‘’‚‛]/g, "$&$&")}'` : `"${word}"`;
}

/** Runs are kept apart by home, so that one home's backup can never be restored into another. */
export function runsFolder(backupDir: string, home: { root: string }): string {
  return join(backupDir, `home-${sha256(home.root).slice(0, 12)}`);
}
