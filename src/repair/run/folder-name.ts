import { createHash } from "node:crypto";
import { join } from "node:path";
import type { Home } from "../../hermes/home.ts";

/** Runs are kept apart by home, so that one home's backup can never be restored into another. */
export function runsFolder(backupDir: string, home: Pick<Home, "root">): string {
  return join(backupDir, `home-${createHash("sha256").update(home.root).digest("hex").slice(0, 12)}`);
}
