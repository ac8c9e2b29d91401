import { realpathSync } from "node:fs";
import which from "which";
import { shellWord } from "./folders.ts";
import type { Platform } from "./platform.ts";
import { ifReadable } from "./problem.ts";

function isOnPath(name: string, file: string, { env }: Platform): boolean {
  const found = which.sync(name, { nothrow: true, path: env.PATH ?? "" });
  return found !== null && ifReadable(() => realpathSync(found) === realpathSync(file)) === true;
}

/** The words that start this very program from the user's own shell, in any folder. */
export function ownProgram(platform: Platform): string[] {
  const { HERMES_FIX_LAUNCHER: launcher, npm_command: npmCommand } = platform.env;
  if (launcher) return [launcher];
  const script = process.argv[1] ?? "";
  // npm and npx put folders on PATH that the user's own shell does not have.
  if (!npmCommand && isOnPath("hermes-fix", script, platform)) return ["hermes-fix"];
  return [isOnPath("node", process.execPath, platform) ? "node" : process.execPath, script];
}

/** A line to paste: into a POSIX shell, or on Windows into cmd or PowerShell. */
export function shellLine(words: string[], platform: Pick<Platform, "system">): string {
  const line = words.map((word) => shellWord(word, platform)).join(" ");
  // PowerShell takes a line that opens with a quote for mere text, and cmd does not know its remedy, `&`.
  return platform.system === "windows" ? line.replace(/^(["'])([A-Z]:\\|\\\\)/i, "$2$1") : line;
}
