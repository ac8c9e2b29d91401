import { existsSync } from "node:fs";
import { join } from "node:path";
import { sha256Of } from "../../hermes/store/verified-copy.ts";
import { Problem } from "../../system/problem.ts";
import { rollbackText } from "../../text/catalog.ts";
import type { RunContext } from "../context.ts";
import type { Run } from "./run.ts";

export async function assertBackupIntact(run: Run, source: string): Promise<void> {
  const backup = run.backupOf(source);
  if (backup && existsSync(backup.path) && (await sha256Of(backup.path)) === backup.sha256) return;
  throw new Problem("refused", "backup_altered", rollbackText.backupAltered({ path: backup?.path ?? source }));
}

export function assertStorePresent({ id }: Run, path: string): void {
  if (!existsSync(path)) throw new Problem("refused", "store_missing", rollbackText.storeMissing({ id, path }));
}

/** The journal says only that the stores and their backups were once there. A run that is taken up again must look. */
export async function assertFilesIntact({ run, home }: RunContext): Promise<void> {
  for (const { file } of run.plan.stores.filter(({ required }) => required)) {
    await assertBackupIntact(run, file);
    assertStorePresent(run, join(home.root, file));
  }
}
