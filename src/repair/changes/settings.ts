import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { ConfigText } from "../../hermes/config/config-text.ts";
import { Problem } from "../../system/problem.ts";
import { settingsText } from "../../text/catalog.ts";
import { profileOf, type RunContext } from "../context.ts";
import { plannedSettings, type Target } from "../plan.ts";
import { agreement, draftPath, keepInRun, readDraft } from "../settings-drafts.ts";
import type { ChangeKind, RollbackRequest } from "./change-kind.ts";

const schema = z.object({ kind: z.literal("settings") });

const configPathOf = (context: RunContext, target: Target): string =>
  join(profileOf(context, target).dir, "config.yaml");

/** The file with this run's edits taken back. Throws where one of those values has been changed since. */
function withoutOurEdits(context: RunContext, target: Target): ConfigText {
  const { before, after } = readDraft(context, target);
  const now = ConfigText.of(profileOf(context, target));
  now.assertWritable();
  const paths = plannedSettings(target).edits.map(({ path }) => path);
  return now.without(paths, before, after);
}

/** Null where only putting back the whole file will do, and the user has asked for that. */
function undone(context: RunContext, target: Target, { restoreFiles, members }: RollbackRequest): ConfigText | null {
  // Throws if the run's copies of config.yaml are gone or altered: then no kind of undo is possible.
  readDraft(context, target);
  try {
    return withoutOurEdits(context, target);
  } catch (error) {
    if (!(error instanceof Problem) || error.code === "config_read_only") throw error;
    if (restoreFiles && (members.length === 0 || members.includes(target.profile))) return null;
    throw new Problem("refused", error.code, settingsText.notUndone({ reason: error.text, id: context.run.id }));
  }
}

function restoreWhole(context: RunContext, target: Target): void {
  const path = configPathOf(context, target);
  const name = `replaced-${context.run.entries("rollback").length}`;
  if (existsSync(path)) keepInRun(context.run.dir, target, name, readFileSync(path));
  readDraft(context, target).before.save(path);
}

/** Values of a profile's config.yaml. The plan says which, and the run folder has the file before and after. */
export const settings: ChangeKind<z.infer<typeof schema>> = {
  schema,
  lasts: true,
  storesTouched: () => [],
  isBackedUp: ({ dir, plan }) =>
    plan.targets.every((target) => !target.settings || existsSync(draftPath(dir, target, "before"))),
  // The write is atomic, but the user may have edited the file since.
  settle: async (context, { target }) => ({ applied: agreement(context, target, "before") !== "all" }),
  inverse: {
    assertPossible: async (context, { target }, options) => void undone(context, target, options),
    async describe(context, { target }) {
      const values = { profile: target.profile, folder: join(context.run.dir, "settings", target.key) };
      const isWhole = !undone(context, target, { restoreFiles: true, members: [] });
      return isWhole ? settingsText.restoreWhole(values) : settingsText.undo(values);
    },
    async undo(context, { target }, options) {
      const edited = undone(context, target, options);
      if (edited) edited.save();
      else restoreWhole(context, target);
    },
  },
  isReversed: async (context, { target }) => agreement(context, target, "after") === "none",
};
