import type { RunContext } from "../context.ts";
import type { ChangeRecord, Run } from "../run/run.ts";
import { kindOf } from "./kinds.ts";

/** Those that a crash left open, and that no step will settle. */
export function unsettledChanges(run: Run): ChangeRecord[] {
  return run.changes().filter((record) => !record.result && !record.undone && kindOf(record).settle !== null);
}

/** Finds out what became of them, and journals that. `exceptIn` names stores that are not to be opened. */
export async function settleChanges(context: RunContext, exceptIn: string[] = []): Promise<void> {
  const { run } = context;
  for (const record of unsettledChanges(run).toReversed()) {
    const { settle, storesTouched } = kindOf(record);
    if (settle && !storesTouched(run, record).some((source) => exceptIn.includes(source)))
      run.end(record, await settle(context, record));
  }
}
