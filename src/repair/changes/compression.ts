import * as z from "zod/mini";
import { activeIds, type Compression, compactedSince, undoCompression } from "../../hermes/store/compression.ts";
import { inspectCutOffCompression } from "../../hermes/store/cut-off-compression.ts";
import { tipIdOf } from "../../hermes/store/sessions.ts";
import { Problem } from "../../system/problem.ts";
import { rollbackText } from "../../text/catalog.ts";
import { type ChangeKind, columnsSchema } from "./change-kind.ts";
import { conversationName, memberStore, readMemberStore, writeMemberStore } from "./member-store.ts";

/** A compression by our own Hermes child. */
export const compression: ChangeKind<Compression> = {
  schema: z.object({
    kind: z.literal("compression"),
    sessionId: z.string(),
    before: columnsSchema,
    tokens: z.number(),
    lastMessageId: z.number(),
    activeIds: z.array(z.number()),
  }),
  lasts: true,
  storesTouched: memberStore,
  isBackedUp: () => true,
  settle: (context, { target, change }) =>
    writeMemberStore(context, target, (store) => inspectCutOffCompression(store, change)),
  inverse: {
    async assertPossible(context, { target, change, result }) {
      const rotated = context.run.standingChange(target, "rotation") !== undefined;
      const movedOn = readMemberStore(
        context,
        target,
        (store) =>
          result?.sessionId !== undefined &&
          (compactedSince(store, change) ||
            (!rotated && ![result.sessionId, change.sessionId].includes(tipIdOf(store, result.sessionId) ?? ""))),
      );
      if (movedOn) throw new Problem("refused", "compacted_since", rollbackText.compactedSince(target));
    },
    describe: async (_context, { target }) => rollbackText.undoCompression(target),
    async undo(context, { target, change, result }) {
      if (result)
        await writeMemberStore(context, target, (store) =>
          undoCompression(store, change, result, conversationName(target)),
        );
    },
  },
  isReversed: async (context, { target, change, result }) =>
    readMemberStore(context, target, (store) => {
      const active = new Set(activeIds(store, change.sessionId));
      const added = (id: number): boolean => id > change.lastMessageId && id <= (result?.addedThrough ?? 0);
      return (
        tipIdOf(store, change.sessionId) === change.sessionId &&
        change.activeIds.every((id) => active.has(id)) &&
        ![...active].some(added)
      );
    }),
};
