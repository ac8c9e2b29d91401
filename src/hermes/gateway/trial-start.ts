import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isProblem, Problem } from "../../system/problem.ts";
import { hermesCallText } from "../../text/catalog.ts";
import { managedFault } from "./launcher.ts";
import { type ChildOptions, withStdioChild } from "./stdio-child.ts";

/** An empty home stands in for the profile, as a starting Hermes writes to its store and nothing is backed up yet. */
async function faultInEmptyHome(options: ChildOptions): Promise<Problem | null> {
  const dir = mkdtempSync(join(tmpdir(), "hermes-fix-trial-"));
  try {
    writeFileSync(
      join(dir, "config.yaml"),
      "updates: {check: false}\ncurator: {enabled: false}\nnous: {guest: false}\n",
    );
    return await withStdioChild({ ...options, profile: { ...options.profile, dir } }, async () => null);
  } catch (error) {
    if (error instanceof Problem && isProblem(error, "hermes_stopped")) return error;
    throw error;
  } finally {
    rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Refuses where Hermes is installed but dies as it starts. */
export async function assertHermesStarts(options: ChildOptions): Promise<void> {
  const managed = await managedFault(options.launcher, options.home, options.profile);
  // A managed install may choose its packages by the home, so only its launcher is tried.
  const reason = managed
    ? managed.detail && hermesCallText.childStopped(managed)
    : (await faultInEmptyHome(options))?.text;
  if (reason) throw new Problem("refused", "hermes_stopped", hermesCallText.doesNotStart({ reason }));
}
