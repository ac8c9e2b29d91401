import { settingsText } from "../../text/catalog.ts";
import { type Check, checkOf, type RunContext } from "../context.ts";
import { plannedSettings, type Target } from "../plan.ts";
import { agreement } from "../settings-drafts.ts";

/** That config.yaml, read afresh, has the new values; and that each route that they touch has answered. */
export function settingsChecks(context: RunContext, target: Target): Check[] {
  const inForce = agreement(context, target, "after") === "all";
  const saved = checkOf("settings", target, inForce, settingsText.inForce(target), settingsText.notInForce(target));
  if (plannedSettings(target).routes.length === 0) return [saved];
  const answered = context.run.stepStatus("probe_route", target) === "done";
  return [saved, checkOf("route", target, answered, settingsText.answered(target), settingsText.notProbed(target))];
}
