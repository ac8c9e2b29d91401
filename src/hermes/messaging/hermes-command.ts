import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Home } from "../home.ts";

/** After `hermes profile use`, a bare `hermes` means another profile. */
export function profileArguments(home: Home, profile: string): string[] {
  return profile === "default" && !existsSync(join(home.root, "active_profile")) ? [] : ["-p", profile];
}

/** How a command for this profile begins. */
export function hermesCommand(home: Home, profile: string): string {
  return ["hermes", ...profileArguments(home, profile)].join(" ");
}
