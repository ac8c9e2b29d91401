import * as z from "zod/mini";
import { receiptOf } from "../../hermes/rooms/gateway/member-sessions.ts";
import type { ChangeKind } from "./change-kind.ts";
import { readMemberStore } from "./member-store.ts";

const schema = z.object({
  kind: z.literal("request"),
  profile: z.string(),
  method: z.string(),
  params: z.record(z.string(), z.unknown()),
});

/** A gateway call, whole, so that a lost reply is replayed and never repeated. */
export const request: ChangeKind<z.infer<typeof schema>> = {
  schema,
  lasts: true,
  // A gateway spreads one change over the member's store, the room's and the root's.
  storesTouched: (run) => run.plan.stores.filter(({ required }) => required).map(({ file }) => file),
  isBackedUp: () => true,
  settle: null,
  inverse: null,
  async isReversed(context, { target, change }) {
    const { session } = target;
    if (change.method !== "session.mutate" || !session) return true;
    return (
      readMemberStore(context, target, (store) => receiptOf(store, session.entryId)?.sessionId) === session.sessionId
    );
  },
};
