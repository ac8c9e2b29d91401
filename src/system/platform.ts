import { homedir } from "node:os";

/** The one seam between hermes-fix and the operating system. Tests pass in the other two systems. */
export interface Platform {
  system: "linux" | "macos" | "windows";
  env: NodeJS.ProcessEnv;
  userHome: string;
}

export function thisPlatform(): Platform {
  const system = process.platform === "win32" ? "windows" : process.platform === "darwin" ? "macos" : "linux";
  return { system, env: process.env, userHome: homedir() };
}
