import { join } from "node:path";
import { storeFileOf } from "../../hermes/home.ts";
import { besideBackup } from "../../hermes/store/compare.ts";
import { countNewerMessages, countWritesOfOthers } from "../../hermes/store/writes-since-backup.ts";
import { whileUnchanged } from "../../system/files/while-unchanged.ts";
import type { RunContext } from "../context.ts";
import { ownIdPrefix } from "../engines/gateway/requests.ts";
import { listRuns } from "../run/runs.ts";

/** How many messages and other changes, none of them this run's, restoring a gateway's store would rewind. */
export function countOthersChanges({ run, home }: RunContext, source: string): number {
  const targets = run.plan.targets.filter(({ profile }) => storeFileOf(profile) === source);
  const results = run
    .standingChanges()
    .flatMap(({ target, result }) => (targets.includes(target) && result ? { target, ...result } : []));
  const sessions = [
    ...targets.flatMap(({ session }) => session?.lineage ?? []),
    ...results.flatMap(({ sessionId }) => sessionId ?? []),
  ];
  const compressed = results
    .filter(({ addedThrough }) => addedThrough !== undefined)
    .map(({ sessionId, addedThrough, lastMessageId }) => [sessionId, lastMessageId ?? addedThrough]);
  // A reset whose reply was lost has made a session that the journal does not name.
  const cutOff = run.standingChanges().flatMap(({ target, result }) => (result ? [] : (target.session?.entryId ?? [])));
  const ours = {
    idPrefix: ownIdPrefix,
    cutOff: JSON.stringify(cutOff),
    sessions: JSON.stringify(sessions),
    compressed: JSON.stringify(Object.fromEntries(compressed)),
    nonces: JSON.stringify(run.entries("marker").map(({ nonce }) => nonce)),
  };
  return besideBackup(join(home.root, source), run.backupOf(source)?.path ?? "", (store) =>
    countWritesOfOthers(store, ours),
  );
}

/** How many messages of the user and the Bots a restore of this store would rewind. */
export function countRewoundMessages({ run, home, runsFolder }: RunContext, source: string): number {
  // Rows stay when a change is undone, so undone changes and later runs count too.
  const ours = listRuns(runsFolder)
    .runs.filter(({ order }) => order >= run.order)
    .flatMap((each) => each.changes())
    .flatMap(({ target, result }) =>
      result?.sessionId
        ? { sessionId: result.sessionId, after: target.lastMessageId, through: result.lastMessageId ?? 0 }
        : [],
    );
  const [path, backupPath] = [join(home.root, source), run.backupOf(source)?.path ?? ""];
  return whileUnchanged(`newer than ${JSON.stringify(ours)}`, [path, `${path}-wal`, backupPath], () =>
    besideBackup(path, backupPath, (store) => countNewerMessages(store, ours)),
  );
}
