import { countUnmatched } from "../../hermes/store/compare.ts";
import { rollbackText } from "../../text/catalog.ts";
import { settingsRollbackChecks } from "../checks/settings-checks.ts";
import { besideTargetBackup, messagesCheck } from "../checks/store-checks.ts";
import { type Check, checkOf, type RunContext } from "../context.ts";
import type { Target } from "../plan.ts";

/** How many of the member's backed-up messages Hermes no longer has. */
export function countMissing(context: RunContext, target: Target): number {
  const { session } = target;
  // A member that never had a turn may have no store at all.
  return session ? besideTargetBackup(context, target, (store) => countUnmatched(store, "saved", session.lineage)) : 0;
}

/** That the member's changes are no longer in force, and that no message went with them. */
export function rollbackChecks(context: RunContext, target: Target, missingBefore: number): Check[] {
  const { run } = context;
  const values = { profile: target.profile, id: run.id, count: missingBefore };
  const reversed = run.standingChanges().every((record) => record.target !== target);
  if (target.settings) return settingsRollbackChecks(context, target, reversed);
  const undone = checkOf("undone", target, reversed, rollbackText.reversed(values), rollbackText.notReversed(values));
  if (!target.session) return [undone];
  // What the user had deleted in Hermes is no fault of the rollback.
  if (missingBefore > 0 && countMissing(context, target) <= missingBefore)
    return [{ check: "messages", target, state: "passed", text: rollbackText.deletedBefore(values) }, undone];
  return [besideTargetBackup(context, target, (store) => messagesCheck(store, target, context.run.id)), undone];
}
