import { ConfigText } from "../../hermes/config/config-text.ts";
import { settingsText } from "../../text/catalog.ts";
import { done, failed, profileOf, refusal, type StepResult } from "../context.ts";
import { plannedSettings, type Target } from "../plan.ts";
import { agreement, readDraft } from "../settings-drafts.ts";
import type { MemberStep } from "./step.ts";

function editsOf(target: Target): { profile: string; edits: string } {
  const edits = plannedSettings(target).edits.map(({ path, from, to }) => `${path.join(".")}: ${from} → ${to}`);
  return { profile: target.profile, edits: edits.join("; ") };
}

export const configure: MemberStep<"configure"> = {
  name: "configure",
  level: "settings",
  changes: true,
  scope: "member",
  describe: (target) => settingsText.configurePlan(editsOf(target)),

  async run(context, target): Promise<StepResult> {
    const { run } = context;
    const { before, after } = readDraft(context, target);
    const now = ConfigText.of(profileOf(context, target));
    // Profiles can share one file through a link, which an earlier step has then written.
    if (!run.standingChange(target, "settings") && now.text !== after.text) {
      // Hermes may have saved the file during the probe. That does no harm to a section that is still as it was tried.
      const paths = plannedSettings(target).edits.map(({ path }) => path);
      if (!paths.every((path) => now.agreesWith(before, path.slice(0, 1))))
        throw refusal("plan_outdated", settingsText.outdated({ path: now.path }));
      const edited =
        now.text === before.text
          ? after
          : paths.reduce((config, path) => config.with({ path, value: after.at(path) }), now);
      const record = run.begin(target, { kind: "settings" });
      edited.save(now.path);
      run.end(record, { applied: true });
    }
    return agreement(context, target, "after") === "all"
      ? done(settingsText.configured(editsOf(target)))
      : failed(settingsText.notInForce(target));
  },
};
