import * as z from "zod/mini";
import type { RunContext } from "../context.ts";
import type { ChangeRecord, Run } from "../run/run.ts";
import type { ChangeKind } from "./change-kind.ts";
import { childMarks } from "./child-marks.ts";
import { compression } from "./compression.ts";
import { pointer } from "./pointer.ts";
import { request } from "./request.ts";
import { reroute } from "./reroute.ts";
import { rotation } from "./rotation.ts";
import { settings } from "./settings.ts";
import { storage } from "./storage.ts";

/** Each under the `kind` of its schema, which is its name in the journal. */
const changeKinds = { visit: childMarks, compression, rotation, pointer, storage, request, settings, reroute };

type Kinds = typeof changeKinds;
export type ChangeOf<Kind extends keyof Kinds> = z.infer<Kinds[Kind]["schema"]>;
export type Change = ChangeOf<keyof Kinds>;

type Schema = Kinds[keyof Kinds]["schema"];
export const changeSchema: z.ZodMiniType<Change> = z.discriminatedUnion(
  "kind",
  Object.values(changeKinds).map(({ schema }) => schema) as [Schema, ...Schema[]],
);

export function kindOf({ change }: { change: Change }): ChangeKind<Change> {
  return changeKinds[change.kind] as ChangeKind<Change>;
}

/** The changes that a crash left open, and that no step will settle. */
export function unsettledChanges(run: Run): ChangeRecord[] {
  return run.changes().filter((record) => !record.result && !record.undone && kindOf(record).settle !== null);
}

/** Finds out what became of each unsettled change, and journals that. `exceptIn` names stores that are not to be opened. */
export async function settleChanges(context: RunContext, exceptIn: string[] = []): Promise<void> {
  const { run } = context;
  for (const record of unsettledChanges(run).toReversed()) {
    const { settle, storesTouched } = kindOf(record);
    if (settle && !storesTouched(run, record).some((source) => exceptIn.includes(source)))
      run.end(record, await settle(context, record));
  }
}
