import { spawnSync } from "node:child_process";
import type { Platform } from "./platform.ts";

/** The output of one of the system's own tools. Throws if it cannot be run or exits with another status than `ok`. */
export function runTool(platform: Platform, tool: string, args: string[], ok: number[] = [0]): string {
  const options = { env: platform.env, encoding: "utf8", timeout: 30_000, maxBuffer: 64 * 1024 * 1024 } as const;
  const { stdout, status, error } = spawnSync(tool, args, { ...options, windowsHide: true });
  if (error || !ok.includes(status ?? -1)) throw error ?? new Error(`${tool} exited with ${status}`);
  return stdout;
}

/** Asks for UTF-8, as the console's own code page would garble a Chinese user name. */
export function runPowerShell(platform: Platform, script: string): string {
  const command = `[Console]::OutputEncoding = [Text.Encoding]::UTF8; ${script}`;
  return runTool(platform, "powershell", ["-NoProfile", "-NonInteractive", "-Command", command]).trim();
}
