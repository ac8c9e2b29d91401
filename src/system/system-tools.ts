import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expandPath } from "./folders.ts";
import type { Platform } from "./platform.ts";
import { ifReadable } from "./problem.ts";

/** The output of one of the system's own tools. Throws if it cannot be run or exits with another status than `ok`. */
export function runTool(platform: Platform, tool: string, args: string[], ok: number[] = [0]): string {
  const options = { env: platform.env, encoding: "utf8", timeout: 30_000, maxBuffer: 64 * 1024 * 1024 } as const;
  const { stdout, status, error } = spawnSync(tool, args, { ...options, windowsHide: true });
  if (error || !ok.includes(status ?? -1)) throw error ?? new Error(`${tool} exited with ${status}`);
  return stdout;
}

/** Installers that overwrite PATH often leave Windows' own folders off it. */
function windowsTool({ env }: Platform, name: string, folder = ""): string {
  const path = env.SystemRoot && join(env.SystemRoot, "System32", folder, `${name}.exe`);
  return path && existsSync(path) ? path : name;
}

/** Asks for UTF-8, as the console's own code page would garble a Chinese user name. */
export function runPowerShell(platform: Platform, script: string): string {
  const command = `[Console]::OutputEncoding = [Text.Encoding]::UTF8; ${script}`;
  const tool = windowsTool(platform, "powershell", "WindowsPowerShell/v1.0");
  return runTool(platform, tool, ["-NoProfile", "-NonInteractive", "-Command", command]).trim();
}

/** A folder that one of the user's variables names in Windows' registry. Null if it is unset, or no tool will say. */
export function registeredFolder(platform: Platform, variable: string): string | null {
  const listing = ifReadable(() => runTool(platform, windowsTool(platform, "reg"), ["query", "HKCU\\Environment"]));
  const value = new RegExp(`^ +${variable} +REG_\\w+ +(\\S.*)`, "im").exec(listing ?? "")?.[1];
  const folder = value ? expandPath(value, platform) : null;
  if (listing !== null && (!folder || existsSync(folder))) return folder;
  // PowerShell is slow to start, but `reg` may be forbidden, and it garbles all but ASCII.
  const script = `[Environment]::GetEnvironmentVariable('${variable}', 'User')`;
  return ifReadable(() => runPowerShell(platform, script)) || folder;
}
