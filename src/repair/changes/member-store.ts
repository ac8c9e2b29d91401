import { readStore, type Store, writeStore } from "../../hermes/store/connection.ts";
import { profileOf, type RunContext, storePathOf } from "../context.ts";
import { ensureHermesStopped } from "../exclusive.ts";
import type { Target } from "../plan.ts";
import { assertStorePresent } from "../run/intact-files.ts";
import type { Run } from "../run/run.ts";
import { storeFileOf } from "../run/store-file.ts";

// For the kinds of change that are rows in the member's own store.

export const memberStore = (_run: Run, { target }: { target: Target }): string[] => [storeFileOf(target.profile)];

export function readMemberStore<Result>(context: RunContext, target: Target, read: (store: Store) => Result): Result {
  const path = storePathOf(context, target);
  assertStorePresent(path);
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

/** For the title of a session that is set aside. */
export const conversationName = (target: Target): string => target.room?.name ?? target.profile;
