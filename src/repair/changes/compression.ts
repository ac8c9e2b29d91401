import * as z from "zod/mini";
import { type Compression, undoCompression } from "../../hermes/store/compression.ts";
import { inspectCutOffCompression } from "../../hermes/store/cut-off-compression.ts";
import { compressionObstacle, isCompressionReversed } from "../../hermes/store/undo-obstacles.ts";
import { handoverText, rollbackText } from "../../text/catalog.ts";
import type { Message } from "../../text/message.ts";
import { type ChangeKind, columnsSchema } from "./change-kind.ts";
import { assertNoObstacle, conversationName, memberStore, readMemberStore, writeMemberStore } from "./member-store.ts";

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
      assertNoObstacle(context, target, (store) =>
        result ? compressionObstacle(store, change, result, rotated) : null,
      );
    },
    async describe({ run }, { target, change }): Promise<Message> {
      const step = rollbackText.undoCompression(target);
      // The window in the plan of a switch is the new model's, and that model goes too.
      const window = (run.plan.kind !== "settings" && target.context.window) || Infinity;
      const overflows = target.verdict === "context_overflow" || change.tokens >= window;
      return overflows ? handoverText.overflowsAgain({ step }) : step;
    },
    async undo(context, { target, change, result }) {
      if (result)
        await writeMemberStore(context, target, (store) =>
          undoCompression(store, change, result, conversationName(target)),
        );
    },
  },
  isReversed: async (context, { target, change, result }) =>
    readMemberStore(context, target, (store) => isCompressionReversed(store, change, result)),
};
