import { writeStore } from "../../hermes/store/connection.ts";
import { profileOf, type RunContext } from "../context.ts";
import { ensureHermesStopped } from "../exclusive.ts";
import type { ChangeOf } from "../run/journal.ts";
import { type ChangeRecord, type Run, storeFileOf } from "../run/run.ts";
import { inspectCutOffCompression } from "./compression.ts";
import { inspectRotation } from "./rotation.ts";
import { tidyVisit } from "./visit.ts";

type RowChangeRecord = ChangeRecord<ChangeOf<"rotation" | "compression" | "visit">>;

/** Storage edits and gateway requests are not among them: they are safe to repeat, so their steps settle them. */
export function openRowChanges(run: Run): RowChangeRecord[] {
  return run
    .changes()
    .filter(
      (record): record is RowChangeRecord =>
        !record.result && !record.undone && record.change.kind !== "storage" && record.change.kind !== "request",
    );
}

/** Finds out from the stores what became of the row changes that a crash left open, and journals that. */
export async function settleRowChanges(context: RunContext, exceptIn: string[] = []): Promise<void> {
  for (const record of openRowChanges(context.run).toReversed()) {
    const { change, target } = record;
    if (exceptIn.includes(storeFileOf(target.profile))) continue;
    const profile = profileOf(context, target);
    await ensureHermesStopped(context, [profile]);
    const result = writeStore(profile.storePath, (store) => {
      if (change.kind === "rotation") return inspectRotation(store, change);
      if (change.kind === "compression") return inspectCutOffCompression(store, change);
      tidyVisit(store, { change, at: record.at });
      return { applied: true };
    });
    context.run.end(record, result);
  }
}
