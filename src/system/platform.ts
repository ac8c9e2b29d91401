import { homedir, userInfo } from "node:os";
import { ifReadable } from "./problem.ts";

/** The one seam between hermes-fix and the operating system. Tests pass in the other two systems. */
export interface Platform {
  system: "linux" | "macos" | "windows";
  env: NodeJS.ProcessEnv;
  userHome: string;
}

/** The `userHome` of an account that has none. */
export const noUserHome = "/nonexistent";

export function thisPlatform(): Platform {
  const system = process.platform === "win32" ? "windows" : process.platform === "darwin" ? "macos" : "linux";
  // A service or a container may have no home. An empty name would make the current folder stand in for it.
  const userHome = ifReadable(homedir) || ifReadable(() => userInfo().homedir) || noUserHome;
  return { system, env: process.env, userHome };
}
