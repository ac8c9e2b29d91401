import { join } from "node:path";
import { ConfigText } from "../../hermes/config/config-text.ts";
import { pathName } from "../../system/data-path.ts";
import { settingsText } from "../../text/catalog.ts";
import { done, failed, profileOf, type RunContext, refusal, type StepResult } from "../context.ts";
import { plannedSettings, type Target } from "../plan.ts";
import { agreement, readDraft } from "../settings-drafts.ts";
import type { MemberStep } from "./step.ts";

function editsOf(target: Target): { profile: string; edits: string } {
  const edits = plannedSettings(target).edits.map(({ path, from, to }) => `${pathName(path)}: ${from} → ${to}`);
  return { profile: target.profile, edits: edits.join("; ") };
}

/** Null where the edits are in place. Refuses where they can no longer be made as they were tried. */
function fileToWrite(context: RunContext, target: Target): ConfigText | null {
  if (context.run.standingChange(target, "settings")) return null;
  const { before, after } = readDraft(context, target);
  const now = ConfigText.of(profileOf(context, target));
  // Profiles can share one file through a link, which an earlier step has then written.
  if (now.text === after.text) return null;
  now.assertWritable();
  if (now.text === before.text) return after;
  // A running Hermes may have saved the file meanwhile. That does no harm to a section that is still as it was tried.
  const paths = plannedSettings(target).edits.map(({ path }) => path);
  if (!paths.every((path) => now.agreesWith(before, path.slice(0, 1))))
    throw refusal("plan_outdated", settingsText.outdated({ path: now.path }));
  return paths.reduce((config, path) => config.with({ path, value: after.at(path) }), now);
}

export const configure: MemberStep<"configure"> = {
  name: "configure",
  level: "settings",
  changes: true,
  scope: "member",
  describe: (target) => settingsText.configurePlan(editsOf(target)),

  async run(context, target): Promise<StepResult> {
    const { run } = context;
    // One Bot's file that cannot be written must keep the others' from being written.
    if (run.standingChanges().length === 0)
      for (const each of run.plan.targets.filter(({ settings }) => settings)) fileToWrite(context, each);
    const edited = fileToWrite(context, target);
    if (edited) {
      const record = run.begin(target, { kind: "settings" });
      edited.save(join(profileOf(context, target).dir, "config.yaml"));
      run.end(record, { applied: true });
    }
    return agreement(context, target, "after") === "all"
      ? done(settingsText.configured(editsOf(target)))
      : failed(settingsText.notInForce(target));
  },
};
