import { writeStore } from "../../hermes/store/connection.ts";
import { profileOf, type RunContext } from "../context.ts";
import { ensureHermesStopped } from "../exclusive.ts";
import { storeFileOf } from "../run/run.ts";
import { inspectCutOffCompression } from "./compression.ts";
import { inspectRotation } from "./rotation.ts";
import { tidyVisit } from "./visit.ts";

/**
 * Finds out from the stores what became of the row changes that a crash left open, and journals that.
 * Storage edits and gateway requests are safe to repeat, so their steps settle them by running again.
 */
export async function settleRowChanges(context: RunContext, exceptIn: string[] = []): Promise<void> {
  for (const record of context.run.changes().toReversed()) {
    const { change, target } = record;
    if (record.result || record.undone || change.kind === "storage" || change.kind === "request") continue;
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
