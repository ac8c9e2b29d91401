import * as z from "zod/mini";
import { storeFileOf } from "../../hermes/home.ts";
import { readStore } from "../../hermes/store/connection.ts";
import {
  isRerouteApplied,
  type Reroute,
  rowsStillRerouted,
  type StoredRoute,
  storedRoute,
  undoReroute,
} from "../../hermes/store/reroute.ts";
import { rerouteText, runProblemText } from "../../text/catalog.ts";
import { type RunContext, refusal } from "../context.ts";
import type { ChangeRecord } from "../run/run.ts";
import type { ChangeKind } from "./change-kind.ts";
import { memberStore, readMemberStore, writeMemberStore } from "./member-store.ts";

function routeBefore({ run }: RunContext, { target, change }: ChangeRecord<Reroute>): StoredRoute {
  const backup = run.backupOf(storeFileOf(target.profile));
  if (!backup) throw refusal("no_backup", runProblemText.noBackup());
  return readStore(backup.path, (store) => storedRoute(store, change.sessionId));
}

/** A session's row, pointed at the configured route. */
export const reroute: ChangeKind<Reroute> = {
  schema: z.object({ kind: z.literal("reroute"), sessionId: z.string(), model: z.string() }),
  lasts: true,
  storesTouched: memberStore,
  isBackedUp: () => true,
  settle: (context, { target, change }) =>
    writeMemberStore(context, target, (store) => ({ applied: isRerouteApplied(store, change) })),
  inverse: {
    // No message depends on it, so nothing that was said or deleted since stands in the way.
    assertPossible: async () => {},
    describe: async (_context, { target }) => rerouteText.undo(target),
    undo: (context, record) =>
      writeMemberStore(context, record.target, (store) =>
        undoReroute(store, record.change, routeBefore(context, record)),
      ),
  },
  isReversed: async (context, record) =>
    readMemberStore(
      context,
      record.target,
      (store) => rowsStillRerouted(store, record.change, routeBefore(context, record)).length === 0,
    ),
};
