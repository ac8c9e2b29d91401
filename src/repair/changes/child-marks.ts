import { dirname } from "node:path";
import * as z from "zod/mini";
import { bringCutOffTurnsBack } from "../../hermes/cut-off-turns.ts";
import { type ChildMarks, removeChildMarks } from "../../hermes/store/child-marks.ts";
import { storePathOf } from "../context.ts";
import { type ChangeKind, columnsSchema } from "./change-kind.ts";
import { memberStore, writeMemberStore } from "./member-store.ts";

/** The marks that our own Hermes child leaves on a session by opening it. */
export const childMarks: ChangeKind<ChildMarks> = {
  schema: z.object({ kind: z.literal("visit"), sessionId: z.string(), before: columnsSchema }),
  lasts: false,
  storesTouched: memberStore,
  isBackedUp: () => true,
  async settle(context, record) {
    await writeMemberStore(context, record.target, (store) => removeChildMarks(store, record));
    bringCutOffTurnsBack(dirname(storePathOf(context, record.target)));
    return { applied: true };
  },
  inverse: null,
  isReversed: async (_context, { result }) => result !== undefined,
};
