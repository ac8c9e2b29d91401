import * as z from "zod/mini";
import { inspectRotation, type Rotation, undoRotation } from "../../hermes/store/rotation.ts";
import { sessionById, tipIdOf } from "../../hermes/store/sessions.ts";
import { rollbackText } from "../../text/catalog.ts";
import { storePathOf } from "../context.ts";
import { assertStorePresent } from "../run/intact-files.ts";
import { type ChangeKind, columnsSchema } from "./change-kind.ts";
import { conversationName, memberStore, readMemberStore, writeMemberStore } from "./member-store.ts";

/** A session retired in SQL, and the successor that takes its place. */
export const rotation: ChangeKind<Rotation> = {
  schema: z.object({
    kind: z.literal("rotation"),
    sessionId: z.string(),
    successorId: z.string(),
    linked: z.boolean(),
    edits: z.array(z.object({ id: z.string(), before: columnsSchema, after: columnsSchema })),
  }),
  lasts: true,
  storesTouched: memberStore,
  isBackedUp: () => true,
  settle: (context, { target, change }) => writeMemberStore(context, target, (store) => inspectRotation(store, change)),
  inverse: {
    assertPossible: async (context, { target }) => assertStorePresent(storePathOf(context, target)),
    describe: async (_context, { target }) => rollbackText.undoRotation(target),
    undo: (context, { target, change }) =>
      writeMemberStore(context, target, (store) => undoRotation(store, change, conversationName(target))),
  },
  isReversed: async (context, { target, change: { sessionId, successorId, linked, edits } }) =>
    readMemberStore(context, target, (store) => {
      const titlesBack = edits.every(({ id, after }) => !after.title || sessionById(store, id)?.title !== after.title);
      // Desktop may have stored either id.
      const ids = linked && sessionById(store, successorId) ? [sessionId, successorId] : [sessionId];
      return titlesBack && ids.every((id) => tipIdOf(store, id) === sessionId);
    }),
};
