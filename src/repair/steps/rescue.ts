import {
  entriesOf,
  putEntries,
  readStoredRooms,
  removeEntries,
  type StorageEntry,
} from "../../hermes/desktop/storage.ts";
import { parseTitle } from "../../hermes/rooms/titles.ts";
import { stepText } from "../../text/catalog.ts";
import { desktopDataOf, done, failed, type RunContext, type StepResult } from "../context.ts";
import { roomOf } from "../conversation.ts";
import { engineOf } from "../engines/engines.ts";
import { ensureHermesStopped } from "../guards.ts";
import type { Target } from "../plan.ts";
import type { MemberStep } from "./step.ts";

/** A member that is only stranded keeps its pointers: they are right, and a thread may have no other way back. */
const onlyStranded = (target: Target): boolean => target.verdict === "room_blocked" && target.rotation === null;

async function entriesToClear(context: RunContext, target: Target): Promise<StorageEntry[]> {
  const rooms = await readStoredRooms(desktopDataOf(context));
  const room = roomOf(target);
  const entries = room ? entriesOf(rooms, room.id, [target.profile]) : [];
  return entries.filter(({ field }) => field === "stranded" || !onlyStranded(target));
}

/**
 * Desktop looks for a session from before threads only while the member has a room-wide pointer, and would
 * otherwise open a blank one. So that pointer is not left cleared: it is aimed at the repaired session.
 */
function roomWidePointers({ run }: RunContext, target: Target, cleared: StorageEntry[]): StorageEntry[] {
  const { session } = target;
  const room = roomOf(target);
  if (!room || !session || parseTitle(session.title, (label) => label === room.id).thread) return [];
  return cleared
    .filter(({ field, key }) => field === "sessions" && !key.startsWith("thread:"))
    .map((entry) => ({ ...entry, value: run.sessionOf(target) }));
}

export const rescue: MemberStep<"rescue"> = {
  name: "rescue",
  level: 3,
  needs: "backup_storage",
  changes: true,
  permitted: (target) => engineOf(target).usesDesktopStorage,
  scope: "member",
  describe: (target) => (onlyStranded(target) ? stepText.unstrandPlan(target) : stepText.rescuePlan(target)),

  async run(context, target): Promise<StepResult> {
    const { run } = context;
    await ensureHermesStopped(context, []);
    const begun = run.standingChange(target, "storage");
    const entries = begun?.change.entries ?? (await entriesToClear(context, target));
    if (entries.length === 0) return failed(stepText.nothingToClear(target));
    const record = begun ?? run.begin(target, { kind: "storage", entries });
    await removeEntries(desktopDataOf(context), entries);
    await putEntries(desktopDataOf(context), roomWidePointers(context, target, entries), { overwrite: false });
    run.end(record, { applied: true });
    return done(stepText.rescued({ profile: target.profile, count: entries.length }));
  },
};
