import { storeFileOf } from "../../hermes/home.ts";
import { readStore, type Store, writeStore } from "../../hermes/store/connection.ts";
import type { UndoObstacle } from "../../hermes/store/undo-obstacles.ts";
import { Problem } from "../../system/problem.ts";
import type { ProblemCode } from "../../system/problem-codes.ts";
import { rollbackText } from "../../text/catalog.ts";
import { profileOf, type RunContext, storePathOf } from "../context.ts";
import { roomOf } from "../conversation.ts";
import { ensureHermesStopped } from "../guards.ts";
import type { Target } from "../plan.ts";
import { assertStorePresent } from "../run/intact-files.ts";
import type { Run } from "../run/run.ts";

// For the kinds of change that are rows in the member's own store.

export const memberStore = (_run: Run, { target }: { target: Target }): string[] => [storeFileOf(target.profile)];

export function readMemberStore<Result>(context: RunContext, target: Target, read: (store: Store) => Result): Result {
  const path = storePathOf(context, target);
  assertStorePresent(context.run, path);
  return readStore(path, read);
}

export async function writeMemberStore<Result>(
  context: RunContext,
  target: Target,
  write: (store: Store) => Result,
): Promise<Result> {
  const profile = profileOf(context, target);
  await ensureHermesStopped(context, [profile]);
  return writeStore(profile.storePath, write);
}

const refusals: Record<UndoObstacle, [code: ProblemCode, text: typeof rollbackText.sessionGone]> = {
  gone: ["session_gone", rollbackText.sessionGone],
  edited: ["edited_since", rollbackText.editedSince],
  compacted: ["compacted_since", rollbackText.compactedSince],
  replaced: ["replaced_since", rollbackText.replacedSince],
};

export function assertNoObstacle(
  context: RunContext,
  target: Target,
  find: (store: Store) => UndoObstacle | null,
): void {
  const obstacle = readMemberStore(context, target, find);
  if (!obstacle) return;
  const [code, text] = refusals[obstacle];
  throw new Problem("refused", code, text({ profile: target.profile, id: context.run.id }));
}

/** For the title of a session that is set aside. */
export const conversationName = (target: Target): string => roomOf(target)?.name ?? target.profile;
