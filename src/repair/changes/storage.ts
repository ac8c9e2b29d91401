import { join } from "node:path";
import * as z from "zod/mini";
import { putEntries, readStoredRooms, restoreStorageFolder } from "../../hermes/desktop/storage.ts";
import { Problem } from "../../system/problem.ts";
import { desktopText, rollbackText } from "../../text/catalog.ts";
import { storedAmong } from "../checks/storage-check.ts";
import type { RunContext } from "../context.ts";
import { desktopDataOf } from "../context.ts";
import type { ChangeKind } from "./change-kind.ts";

const schema = z.object({
  kind: z.literal("storage"),
  entries: z.array(
    z.object({
      origin: z.string(),
      room: z.string(),
      field: z.enum(["sessions", "sessionOwners", "stranded", "holds"]),
      key: z.string(),
      value: z.unknown(),
    }),
  ),
});

async function whyUnreadable(context: RunContext): Promise<Problem | null> {
  try {
    await readStoredRooms(desktopDataOf(context));
    return null;
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

/** Entries cleared from Desktop's storage. Where that is past reading, they come back with the whole folder. */
export const storage: ChangeKind<z.infer<typeof schema>> = {
  schema,
  lasts: true,
  storesTouched: () => [],
  isBackedUp: (run) => run.entries("storage_backup").length > 0,
  settle: null,
  inverse: {
    async assertPossible(context, { change }, { restoreFiles }) {
      const problem = await whyUnreadable(context);
      if (problem) {
        if (restoreFiles) return;
        const text = rollbackText.storageUnreadable({ reason: problem.text, id: context.run.id });
        throw new Problem("refused", problem.code, text);
      }
      const { rooms } = await readStoredRooms(desktopDataOf(context));
      const homeless = change.entries.find(
        (entry) => !rooms.some(({ origin, id }) => origin === entry.origin && id === entry.room),
      );
      if (homeless) throw new Problem("refused", "desktop_room_gone", desktopText.roomGone(homeless));
    },
    describe: async (context, { target }) =>
      (await whyUnreadable(context)) ? rollbackText.restoreStorage(target) : rollbackText.undoStorage(target),
    async undo(context, { change }, { restoreFiles }) {
      const desktopData = desktopDataOf(context);
      const [backup] = context.run.entries("storage_backup");
      if (restoreFiles && backup && (await whyUnreadable(context))) {
        await restoreStorageFolder(desktopData, join(context.run.dir, backup.folder));
        return;
      }
      // Session pointers are overwritten, to lead back to the old session. A hold or stranded mark that Desktop has
      // written since is kept.
      const pointers = change.entries.filter(({ field }) => field === "sessions" || field === "sessionOwners");
      await putEntries(desktopData, pointers, { overwrite: true });
      await putEntries(desktopData, change.entries, { overwrite: false });
    },
  },
  async isReversed(context, { target, change }) {
    const pointers = change.entries.filter(({ field }) => field === "sessions");
    const planned = { ...target, profile: context.run.plannedName(target.profile) };
    return pointers.length === 0 || (await storedAmong(context, planned, pointers)).length === pointers.length;
  },
};
