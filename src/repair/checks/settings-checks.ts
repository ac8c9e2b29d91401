import { ConfigText } from "../../hermes/config/config-text.ts";
import { pathName, pathsOverlap } from "../../system/data-path.ts";
import { settingsText } from "../../text/catalog.ts";
import { type Check, checkOf, profileOf, type RunContext } from "../context.ts";
import { plannedSettings, type Target } from "../plan.ts";
import { agreement, type Draft, draftPath, readDraft } from "../settings-drafts.ts";

const mostNamed = 8;

/** Compares all that the run was not to change with that side of the draft. Hermes may add settings at any time. */
function otherSettingsCheck(context: RunContext, target: Target, side: keyof Draft): Check {
  const [now, expected] = [ConfigText.of(profileOf(context, target)), readDraft(context, target)[side]];
  const { edits } = plannedSettings(target);
  const changed = now.departuresFrom(expected).filter((path) => !edits.some((edit) => pathsOverlap(edit.path, path)));
  const values = {
    profile: target.profile,
    settings: [...changed.slice(0, mostNamed).map(pathName), ...(changed.length > mostNamed ? ["…"] : [])].join(", "),
    path: draftPath(context.run.dir, target, "before"),
  };
  const same = now.text === expected.text ? settingsText.restIdentical(values) : settingsText.restKept(values);
  // A rollback has promised to keep later edits.
  if (side === "before" && changed.length > 0)
    return { check: "other_settings", target, state: "passed", text: settingsText.laterEditsKept(values) };
  return checkOf("other_settings", target, changed.length === 0, same, settingsText.restChanged(values));
}

/** That config.yaml, read afresh, has the new values and its other ones; and that each route that they touch has answered. */
export function settingsChecks(context: RunContext, target: Target): Check[] {
  const { run } = context;
  const inForce = agreement(context, target, "after") === "all";
  const checks = [checkOf("settings", target, inForce, settingsText.inForce(target), settingsText.notInForce(target))];
  // Once the run has ended, the file is the user's to edit again.
  if (run.entries("outcome").length === 0) checks.push(otherSettingsCheck(context, target, "after"));
  if (plannedSettings(target).routes.length === 0) return checks;
  const answered = run.stepStatus("probe_route", target) === "done";
  return [...checks, checkOf("route", target, answered, settingsText.answered(target), settingsText.notProbed(target))];
}

/** `reversed`: the run's own values are no longer in force. */
export function settingsRollbackChecks(context: RunContext, target: Target, reversed: boolean): Check[] {
  return [
    checkOf("undone", target, reversed, settingsText.undone(target), settingsText.stillInForce(target)),
    otherSettingsCheck(context, target, "before"),
  ];
}
