import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Home } from "../home.ts";

/** How a command for this profile begins. After `hermes profile use`, a bare `hermes` means another profile. */
export function hermesCommand(home: Home, profile: string): string {
  return profile === "default" && !existsSync(join(home.root, "active_profile")) ? "hermes" : `hermes -p ${profile}`;
}
