import { rollbackText } from "../../text/catalog.ts";
import { kindOf } from "../changes/kinds.ts";
import { besideTargetBackup, messagesCheck } from "../checks/store-checks.ts";
import { type Check, checkOf, type RunContext } from "../context.ts";
import type { ChangeRecord } from "../run/run.ts";

/** Reads back, on new connections, that each of these changes is no longer in force and that no message went with it. */
export async function rollbackChecks(context: RunContext, records: ChangeRecord[]): Promise<Check[]> {
  const checks: Check[] = [];
  for (const target of new Set(records.map((record) => record.target))) {
    const own = records.filter((record) => record.target === target);
    // A member that never had a turn may have no store at all.
    if (target.conversation) checks.push(besideTargetBackup(context, target, (store) => messagesCheck(store, target)));
    let reversed = true;
    for (const record of own) reversed &&= await kindOf(record).isReversed(context, record);
    checks.push(checkOf("undone", target, reversed, rollbackText.reversed(target), rollbackText.notReversed(target)));
  }
  return checks;
}
