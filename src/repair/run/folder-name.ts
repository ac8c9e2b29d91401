import { join } from "node:path";
import type { Home } from "../../hermes/home.ts";
import { sha256 } from "../../system/sha256.ts";

/** Runs are kept apart by home, so that one home's backup can never be restored into another. */
export function runsFolder(backupDir: string, home: Pick<Home, "root">): string {
  return join(backupDir, `home-${sha256(home.root).slice(0, 12)}`);
}
