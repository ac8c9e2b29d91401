import * as z from "zod/mini";
import { type Profile, requireProfile, storeFileOf } from "../../hermes/home.ts";
import {
  leaveChat,
  type Repointing,
  routeEntry,
  sessionAndHeirs,
  undoRepointing,
} from "../../hermes/messaging/pointer.ts";
import { readStore, writeStore } from "../../hermes/store/connection.ts";
import { messagingText } from "../../text/catalog.ts";
import type { RunContext } from "../context.ts";
import { chatOf } from "../conversation.ts";
import { ensureHermesStopped } from "../guards.ts";
import type { Target } from "../plan.ts";
import { assertBackupsIntact } from "../run/intact-files.ts";
import type { ChangeRecord } from "../run/run.ts";
import type { ChangeKind } from "./change-kind.ts";
import { assertNoObstacle, memberStore, readMemberStore, writeMemberStore } from "./member-store.ts";

type Homed = Pick<RunContext, "home">;

/** The profile whose store holds the chat's pointer. */
export const pointerOwner = ({ home }: Homed, target: Target): Profile =>
  requireProfile(home, chatOf(target).owner ?? target.profile);

export function pointedAt(context: Homed, target: Target): string {
  const entry = readStore(pointerOwner(context, target).storePath, (store) => routeEntry(store, chatOf(target)));
  return String(entry.session_id ?? "");
}

/** The chat has since gone to a session of its own, as with `/new`. */
function hasMovedOn(context: RunContext, { target, change: { from, to } }: ChangeRecord<Repointing>): boolean {
  const ours = readMemberStore(context, target, (store) => sessionAndHeirs(store, to));
  return ![from, ...ours].includes(pointedAt(context, target));
}

/** Where a messaging gateway sends a chat's messages. */
export const pointer: ChangeKind<Repointing> = {
  schema: z.object({
    kind: z.literal("pointer"),
    from: z.string(),
    to: z.string(),
    tokens: z.number(),
    suspended: z.boolean(),
    dropsModel: z.boolean(),
  }),
  lasts: true,
  // A shared gateway's store holds other Bots' chats too, so it is never restored for one pointer.
  storesTouched: (run, record) => (chatOf(record.target).owner === null ? memberStore(run, record) : []),
  isBackedUp: () => true,
  settle: null,
  inverse: {
    async assertPossible(context, record, { restoreFiles }) {
      const { target, change } = record;
      await assertBackupsIntact(context.run, [storeFileOf(pointerOwner(context, target).name)]);
      const isLatest = context.run.standingChange(target, "pointer")?.id === record.id;
      if (isLatest && change.from !== change.to && !restoreFiles)
        assertNoObstacle(context, target, () => (hasMovedOn(context, record) ? "replaced" : null));
    },
    describe: async (_context, { target }) => messagingText.undoPointer(target),
    async undo(context, record, { restoreFiles }) {
      const { target, change } = record;
      if (!restoreFiles && hasMovedOn(context, record)) return;
      const owner = pointerOwner(context, target);
      const backup = context.run.backupOf(storeFileOf(owner.name))?.path ?? "";
      const saved = readStore(backup, (store) => routeEntry(store, chatOf(target)));
      await ensureHermesStopped(context, [owner]);
      writeStore(owner.storePath, (store) => undoRepointing(store, chatOf(target), change, saved));
      if (change.from !== change.to) await writeMemberStore(context, target, (store) => leaveChat(store, change));
    },
  },
  isReversed: async (context, record) =>
    // With no pointer, a gateway goes by the sessions' own rows.
    [record.change.from, ""].includes(pointedAt(context, record.target)) ||
    (record.change.from === record.change.to && hasMovedOn(context, record)),
};
