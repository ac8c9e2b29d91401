import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Home } from "../../hermes/home.ts";
import { storeFileOf } from "../../hermes/home.ts";
import { readStore, type Store } from "../../hermes/store/connection.ts";
import { sampleSessionIds } from "../../hermes/store/identity.ts";
import { assertSessionStore } from "../../hermes/store/schema.ts";
import { sessionById } from "../../hermes/store/sessions.ts";
import { Problem } from "../../system/problem.ts";
import { rollbackText } from "../../text/catalog.ts";
import { folderStamp, namedProfilesIn } from "./folder-stamps.ts";
import type { Rename, Run } from "./run.ts";

/** Null for a store that is missing or cannot be read. */
function tryReading<Result>(path: string | undefined, read: (store: Store) => Result): Result | null {
  if (!path || !existsSync(path)) return null;
  try {
    return readStore(path, (store) => {
      assertSessionStore(store);
      return read(store);
    });
  } catch (error) {
    if (error instanceof Problem) return null;
    throw error;
  }
}

/** A profile is known by its sessions: its name may have passed to another. */
function presentName(run: Run, home: Home, planned: string): string {
  const holdsAny = (path: string, ids: string[]): boolean | null =>
    tryReading(path, (store) => ids.some((id) => sessionById(store, id)));
  const path = join(home.root, storeFileOf(planned));
  const known = run.plan.targets
    .filter(({ profile, session }) => profile === planned && session)
    .flatMap((target) => [run.sessionOf(target), ...(target.session?.lineage ?? [])]);
  if (known.length > 0 && holdsAny(path, known)) return planned;
  const ids = [...known, ...(tryReading(run.backupOf(storeFileOf(planned))?.path, sampleSessionIds) ?? [])];
  if (existsSync(path) && holdsAny(path, ids) !== false) return planned;
  const named = home.profiles.filter(({ name }) => name !== "default");
  const holders = named.filter(({ storePath }) => holdsAny(storePath, ids));
  const stamp = run.folders[planned];
  // Its sessions may all have been deleted since, or copied into a clone.
  const found = holders.length === 1 ? holders[0] : named.find(({ dir }) => stamp && folderStamp(dir) === stamp);
  return found?.name ?? planned;
}

/** Points a run at those of its profiles that `hermes profile rename` has moved since. */
export function followRenamedProfiles(run: Run, home: Home): Run {
  if (run.followsRenames || run.entries("step").length === 0) return run;
  const names = namedProfilesIn(run.plan).map((planned): Rename => ({ planned, now: presentName(run, home, planned) }));
  const renames = names.filter(({ planned, now }) => planned !== now);
  // Two backups would claim one store.
  const clash = renames.find((rename) => names.some((other) => other !== rename && other.now === rename.now));
  if (clash) throw new Problem("refused", "profile_renamed", rollbackText.nameTaken(clash));
  run.followRenames(renames);
  return run;
}
