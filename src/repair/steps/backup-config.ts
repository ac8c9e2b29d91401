import { settingsText } from "../../text/catalog.ts";
import { done, type StepResult } from "../context.ts";
import { keepInRun, readDraft } from "../settings-drafts.ts";
import type { MemberStep } from "./step.ts";

export const backupConfig: MemberStep<"backup_config"> = {
  name: "backup_config",
  level: "settings",
  scope: "member",
  describe: (target) => settingsText.backupPlan(target),

  async run(context, target): Promise<StepResult> {
    for (const [name, { text }] of Object.entries(context.drafts?.get(target.key) ?? {}))
      keepInRun(context.run.dir, target, name, text);
    readDraft(context, target);
    return done(settingsText.backedUp(target));
  },
};
