import * as z from "zod/mini";
import { appendNote } from "../../hermes/store/carry-back.ts";
import { inspectRotation, type Rotation, undoRotation } from "../../hermes/store/rotation.ts";
import { isRotationReversed, rotationObstacle } from "../../hermes/store/undo-obstacles.ts";
import { handoverText, rollbackText } from "../../text/catalog.ts";
import type { Message } from "../../text/message.ts";
import { noteIsBlocked, noteSince, willOverflow } from "../handover/since-rotation.ts";
import { type ChangeKind, columnsSchema } from "./change-kind.ts";
import { assertNoObstacle, conversationName, memberStore, readMemberStore, writeMemberStore } from "./member-store.ts";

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
    assertPossible: async (context, { target, change }) =>
      assertNoObstacle(context, target, (store) => rotationObstacle(store, change)),
    async describe(context, { target, change }): Promise<Message> {
      const undoing = rollbackText.undoRotation(target);
      const step = (await noteIsBlocked(context, target, change))
        ? rollbackText.notCarriedBack({ step: undoing })
        : undoing;
      return willOverflow(context, target, change) ? handoverText.overflowsAgain({ step }) : step;
    },
    async undo(context, { target, change }): Promise<void> {
      const note = await noteSince(context, target, change);
      await writeMemberStore(context, target, (store) => {
        undoRotation(store, change, conversationName(target));
        if (note) appendNote(store, change.sessionId, note, handoverText.acknowledged().in(context.run.plan.language));
      });
    },
  },
  isReversed: async (context, { target, change }) =>
    readMemberStore(context, target, (store) => isRotationReversed(store, change)),
};
