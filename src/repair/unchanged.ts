import type { Store } from "../hermes/store/connection.ts";
import { lastMessageId } from "../hermes/store/effect.ts";
import { tipIdOf } from "../hermes/store/sessions.ts";
import { Problem } from "../system/problem.ts";
import { runText } from "../text/catalog.ts";
import type { Target } from "./plan.ts";
import type { Run } from "./run/run.ts";

/** Refuses unless the session is as the plan saw it, or as this run's own changes left it. */
export function assertUnchanged(store: Store, target: Target, run: Run | null): void {
  if (!target.conversation) return;
  const sessionId = run?.sessionOf(target) ?? target.conversation.sessionId;
  const ours = (run?.changes() ?? [])
    .filter((record) => record.target.key === target.key)
    .flatMap(({ result }) => [result?.lastMessageId, result?.addedThrough]);
  const isTip = tipIdOf(store, sessionId) === sessionId;
  if (!isTip || ![target.lastMessageId, ...ours].includes(lastMessageId(store, sessionId))) {
    throw new Problem("refused", "plan_outdated", runText.planOutdated({ profile: target.profile }));
  }
}
