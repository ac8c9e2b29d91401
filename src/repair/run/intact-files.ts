import { existsSync } from "node:fs";
import { join } from "node:path";
import { onTwoCores } from "../../hermes/store/two-cores.ts";
import { whileUnchanged } from "../../system/files/while-unchanged.ts";
import { Problem } from "../../system/problem.ts";
import { rollbackText } from "../../text/catalog.ts";
import type { RunContext } from "../context.ts";
import type { Run } from "./run.ts";

const altered = (path: string): Problem =>
  new Problem("refused", "backup_altered", rollbackText.backupAltered({ path }));

export async function assertBackupsIntact(run: Run, sources: string[]): Promise<void> {
  const backups = sources.map((source) => {
    const backup = run.backupOf(source);
    if (!backup || !existsSync(backup.path)) throw altered(backup?.path ?? source);
    return backup;
  });
  // With no signal, since a cancellation would be remembered as the answer.
  const hashAll = (): Promise<void> =>
    onTwoCores("hash", backups, new AbortController().signal, ({ path, sha256 }, ending) => {
      if (ending.status === "rejected") throw ending.reason;
      if (ending.value.sha256 !== sha256) throw altered(path);
    });
  await whileUnchanged(
    `hashes ${backups.map(({ sha256 }) => sha256)}`,
    backups.map(({ path }) => path),
    hashAll,
  );
}

export function assertStorePresent({ id }: Run, path: string): void {
  if (!existsSync(path)) throw new Problem("refused", "store_missing", rollbackText.storeMissing({ id, path }));
}

/** The journal says only that the stores and their backups were once there. A run that is taken up again must look. */
export async function assertFilesIntact({ run, home }: RunContext): Promise<void> {
  const sources = run.plan.stores.filter(({ required }) => required).map(({ file }) => file);
  await assertBackupsIntact(run, sources);
  for (const source of sources) assertStorePresent(run, join(home.root, source));
}
