import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { traitsOf } from "../hermes/config/build-traits.ts";
import { ConfigText } from "../hermes/config/config-text.ts";
import { sha256 } from "../system/sha256.ts";
import { rollbackText } from "../text/catalog.ts";
import { profileOf, type RunContext, refusal } from "./context.ts";
import { plannedSettings, type Target } from "./plan.ts";

// A setting can be a secret. So the plan and the journal name only its place, and the values are in these two files.

/** A profile's config.yaml as the plan found it, and as the plan would leave it. */
export type Draft = Record<"before" | "after", ConfigText>;

const folderOf = (runDir: string, { key }: Target): string => join(runDir, "settings", key);
export const draftPath = (runDir: string, target: Target, name: string): string =>
  join(folderOf(runDir, target), `${name}.yaml`);

export function keepInRun(runDir: string, target: Target, name: string, content: string | Buffer): void {
  mkdirSync(folderOf(runDir, target), { recursive: true, mode: 0o700 });
  writeFileAtomic.sync(draftPath(runDir, target, name), content, { mode: 0o600 });
}

/** Refuses a copy that is not, to the byte, what the plan was made from. */
export function readDraft(context: RunContext, target: Target): Draft {
  const { parser } = traitsOf(profileOf(context, target));
  const read = (name: keyof Draft): ConfigText => {
    const path = draftPath(context.run.dir, target, name);
    const text = existsSync(path) ? readFileSync(path, "utf8") : null;
    if (text === null || sha256(text) !== plannedSettings(target).digests[name])
      throw refusal("backup_altered", rollbackText.backupAltered({ path }));
    return new ConfigText(path, text, parser);
  };
  return { before: read("before"), after: read("after") };
}

/** The planned settings at which the profile's config.yaml now agrees with that side of the draft. */
export function agreement(context: RunContext, target: Target, side: keyof Draft): "all" | "some" | "none" {
  const [now, draft] = [ConfigText.of(profileOf(context, target)), readDraft(context, target)];
  const agrees = plannedSettings(target).edits.map(({ path }) => now.agreesWith(draft[side], path));
  return agrees.every(Boolean) ? "all" : agrees.some(Boolean) ? "some" : "none";
}
