import { storeFileOf } from "../../hermes/home.ts";
import { besideBackup, countSaved, countUnmatched, repeatSearches } from "../../hermes/store/compare.ts";
import type { Store } from "../../hermes/store/connection.ts";
import { sessionById, tipIdOf } from "../../hermes/store/sessions.ts";
import { Problem } from "../../system/problem.ts";
import { acceptanceText, runProblemText, unifiedGatewayText } from "../../text/catalog.ts";
import type { Message } from "../../text/message.ts";
import { type Check, checkOf, type RunContext, storePathOf } from "../context.ts";
import { engineOf } from "../engines/engines.ts";
import { plannedSession, type Target } from "../plan.ts";
import type { Run } from "../run/run.ts";

/** On a new connection, so that what it sees has really been committed. */
export function besideTargetBackup<Result>(
  context: RunContext,
  target: Target,
  read: (store: Store) => Result,
): Result {
  const backup = context.run.backupOf(storeFileOf(target.profile));
  if (!backup) throw new Problem("refused", "no_backup", runProblemText.noBackup());
  return besideBackup(storePathOf(context, target), backup.path, read);
}

export function messagesCheck(store: Store, target: Target, id: string): Check {
  const { profile } = target;
  const { lineage } = plannedSession(target);
  const missing = countUnmatched(store, "saved", lineage);
  const kept = acceptanceText.messagesKept({ profile, count: countSaved(store, lineage) });
  return checkOf(
    "messages",
    target,
    missing === 0,
    kept,
    acceptanceText.messagesMissing({ profile, count: missing, id }),
  );
}

export function wasRotated(run: Run, target: Target): boolean {
  return run.stepStatus("rotate", target) === "done" && run.sessionOf(target) !== target.session?.sessionId;
}

function sessionChecks(context: RunContext, store: Store, target: Target): Check[] {
  const { profile } = target;
  const { sessionId: oldId, lineage } = plannedSession(target);
  const rotated = wasRotated(context.run, target);
  const current = engineOf(target).currentSession(store, target, context.home);
  const asExpected =
    current !== null &&
    current === tipIdOf(store, context.run.sessionOf(target)) &&
    !(rotated && lineage.includes(current));
  const values = { profile, session: current ?? "-" };
  const reached = rotated ? acceptanceText.newSession(values) : acceptanceText.sameSession(values);
  const checks = [checkOf("session", target, asExpected, reached, acceptanceText.wrongSession(values))];
  const pinned = sessionById(store, oldId)?.pinned;
  if (!rotated || pinned === undefined) return checks;
  const pin = (advice: Message): Check => checkOf("pin", target, pinned === 1, acceptanceText.pinned(target), advice);
  if (target.rotation !== "reset") return [...checks, pin(acceptanceText.notPinned(target))];
  const hidden = sessionById(store, context.run.sessionOf(target))?.hidden === 1;
  return [
    ...checks,
    pin(unifiedGatewayText.notPinned(target)),
    checkOf("hidden", target, hidden, unifiedGatewayText.hidden(target), unifiedGatewayText.notHidden(target)),
  ];
}

/** What the member's store must show after any repair. */
export function storeChecks(context: RunContext, target: Target): Check[] {
  if (!target.session) return [];
  return besideTargetBackup(context, target, (store) => {
    const { before, now } = repeatSearches(store, plannedSession(target).lineage);
    const search = checkOf(
      "search",
      target,
      now === before,
      acceptanceText.searchable(target),
      acceptanceText.notSearchable(target),
    );
    return [
      messagesCheck(store, target, context.run.id),
      ...(before > 0 ? [search] : []),
      ...sessionChecks(context, store, target),
    ];
  });
}
