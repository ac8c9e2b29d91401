import { existsSync } from "node:fs";
import { join } from "node:path";
import { storeFileOf } from "../../hermes/home.ts";
import { sharedStoreName } from "../../hermes/rooms/gateway/room-records.ts";
import { readStore } from "../../hermes/store/connection.ts";
import { newestMessageStamp } from "../../hermes/store/identity.ts";
import { assertSessionStore } from "../../hermes/store/schema.ts";
import { isSound } from "../../hermes/store/verified-copy.ts";
import { whileUnchanged } from "../../system/files/while-unchanged.ts";
import { Problem } from "../../system/problem.ts";
import { gatewayRepairText, rollbackText } from "../../text/catalog.ts";
import type { Message } from "../../text/message.ts";
import type { Inverse, RollbackRequest } from "../changes/change-kind.ts";
import { type Change, kindOf } from "../changes/kinds.ts";
import type { RunContext } from "../context.ts";
import { engineOf } from "../engines/engines.ts";
import { assertBackupsIntact, assertStorePresent } from "../run/intact-files.ts";
import type { ChangeRecord, Run } from "../run/run.ts";
import { assertNoLaterRun, isRewoundBy } from "./later-runs.ts";
import { countOthersChanges, countRewoundMessages } from "./others-changes.ts";

export interface Restore {
  /** Relative to the home. */
  source: string;
  state: "missing" | "damaged" | "readable";
  /** False where the user did not ask for it, but a gateway's change has no other undo. */
  agreed: boolean;
}

export interface RollbackPlan {
  /** Newest first. */
  undo: ChangeRecord[];
  restore: Restore[];
  /** One for each restore, and then for each undo. */
  lines: Message[];
}

const storesChangedBy = (run: Run, record: ChangeRecord): string[] => kindOf(record).storesTouched(run, record);

export function inverseOf({ id }: Run, record: ChangeRecord): Inverse<Change> {
  const { inverse } = kindOf(record);
  if (!inverse) throw new Problem("refused", "no_undo", rollbackText.noUndo({ profile: record.target.profile, id }));
  return inverse;
}

function stateOf(path: string, source: string): Restore["state"] {
  if (!existsSync(path)) return "missing";
  try {
    return readStore(path, (store) => {
      if (source === sharedStoreName) return "readable";
      assertSessionStore(store);
      return whileUnchanged("sound", [path, `${path}-wal`], () => isSound(store)) ? "readable" : "damaged";
    });
  } catch (error) {
    if (error instanceof Problem && ["store_corrupt", "store_unknown"].includes(error.code)) return "damaged";
    throw error;
  }
}

/** Null where the store has nothing to lose, being missing or damaged. */
export function stampOf(path: string, source: string): string | null {
  return stateOf(path, source) === "readable" ? readStore(path, newestMessageStamp) : null;
}

/** The files of a restore that was cut off. The user's yes to it does not cover what has been said since. */
function stillAgreed({ run, home }: RunContext): string[] {
  const begun = run.entries("rollback").at(-1);
  if (!begun || run.outcome !== null) return [];
  const unused = begun.restoreFiles.every((source, index) =>
    [null, begun.stamps?.[index], stampOf(run.backupOf(source)?.path ?? "", source)].includes(
      stampOf(join(home.root, source), source),
    ),
  );
  return unused ? begun.restoreFiles : [];
}

function filesToRestore(context: RunContext, { restoreFiles, members }: RollbackRequest): Restore[] {
  const { run, home } = context;
  const begun = stillAgreed(context);
  const ofGateway = run
    .standingChanges()
    .flatMap((record) => (!engineOf(record.target).undoable ? storesChangedBy(run, record) : []));
  const changed = run.standingChanges().flatMap((record) => storesChangedBy(run, record));
  const asked = (source: string): boolean =>
    restoreFiles && (members.length === 0 || members.map(storeFileOf).includes(source));
  return run
    .entries("backup")
    .map(({ source }) => ({ source, agreed: asked(source) || begun.includes(source) }))
    .filter(({ source, agreed }) => agreed || ofGateway.includes(source))
    .map((each) => ({ ...each, state: stateOf(join(home.root, each.source), each.source) }))
    .filter(({ source, state }) => state !== "readable" || changed.includes(source));
}

function assertRewindsOnlyOurs(context: RunContext, { source, state }: Restore): void {
  const path = join(context.home.root, source);
  assertStorePresent(context.run, path);
  if (state === "damaged") throw new Problem("refused", "store_corrupt", gatewayRepairText.restoreDamaged({ path }));
  const count = countOthersChanges(context, source);
  if (count > 0) throw new Problem("refused", "would_rewind", gatewayRepairText.wouldRewind({ path, count }));
}

function restoreLine(context: RunContext, { source, state }: Restore): Message {
  const path = join(context.home.root, source);
  if (state !== "readable")
    return state === "missing" ? rollbackText.restoreMissing({ path }) : rollbackText.restoreDamaged({ path });
  if (source === sharedStoreName) return rollbackText.restoreRooms({ path });
  const count = countRewoundMessages(context, source);
  return rollbackText.restoreRewinds({ path, count });
}

/** Only reads. Everything that can refuse a rollback does so here, before its first change. */
export async function planRollback(context: RunContext, options: RollbackRequest): Promise<RollbackPlan> {
  const { run } = context;
  const restore = filesToRestore(context, options);
  const restored = restore.map(({ source }) => source);
  const undo = run
    .standingChanges()
    .filter((record) => !isRewoundBy(restored, run, record))
    .reverse();
  // The readback compares each member's messages with its backup, also where only Desktop's storage was changed.
  const compared = undo.flatMap(({ target }) => (target.session ? storeFileOf(target.profile) : []));
  const needed = new Set([...restored, ...compared, ...undo.flatMap((record) => storesChangedBy(run, record))]);
  await assertBackupsIntact(run, [...needed]);
  assertNoLaterRun(context, undo, restored);
  for (const source of compared)
    if (!restored.includes(source)) assertStorePresent(run, join(context.home.root, source));
  for (const record of undo) await inverseOf(run, record).assertPossible(context, record, options);
  for (const each of restore.filter(({ agreed }) => !agreed)) assertRewindsOnlyOurs(context, each);
  const lines = restore.map((each) => restoreLine(context, each));
  for (const record of undo) lines.push(await inverseOf(run, record).describe(context, record));
  return { undo, restore, lines };
}
