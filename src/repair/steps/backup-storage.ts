import { join } from "node:path";
import fs from "fs-extra";
import { backUpStorage } from "../../hermes/desktop/storage.ts";
import { stepText } from "../../text/catalog.ts";
import { desktopDataOf, done, type StepResult } from "../context.ts";
import { engineOf } from "../engines/engines.ts";
import { ensureHermesStopped } from "../guards.ts";
import type { RunStep } from "./step.ts";

const folder = "backup/desktop-storage";

export const backupStorage: RunStep<"backup_storage"> = {
  name: "backup_storage",
  level: 3,
  required: true,
  permitted: (target) => engineOf(target).usesDesktopStorage,
  scope: "run",
  describe: () => stepText.backupStoragePlan(),

  async run(context): Promise<StepResult> {
    const { run } = context;
    if (run.entries("storage_backup").length === 0) {
      await ensureHermesStopped(context, []);
      // A crash may have left half a copy.
      await fs.remove(join(run.dir, folder));
      await backUpStorage(desktopDataOf(context), join(run.dir, folder));
      run.record({ type: "storage_backup", folder });
    }
    return done(stepText.storageBackedUp());
  },
};
