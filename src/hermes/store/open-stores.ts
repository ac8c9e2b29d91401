import { existsSync } from "node:fs";
import { storageProblem } from "../../system/files/storage-problem.ts";
import type { Problem } from "../../system/problem.ts";
import type { Profile } from "../home.ts";
import { openReadOnly, type Store } from "./connection.ts";
import { assertSessionStore, isUnused } from "./schema.ts";

/** Read-only connections to a home's stores, opened on first use. A store that fails is noted and hides no other. */
export class OpenStores {
  /** Why a file could not be read, by path. */
  readonly problems = new Map<string, Problem>();
  readonly #open = new Map<string, Store>();

  /** Undefined where the file does not exist or cannot be read; `problems` tells which. */
  readFile<Result>(path: string, read: (store: Store) => Result): Result | undefined {
    if (this.problems.has(path) || !existsSync(path)) return undefined;
    try {
      const store = this.#open.get(path) ?? openReadOnly(path);
      this.#open.set(path, store);
      return read(store);
    } catch (error) {
      const problem = storageProblem(error, path);
      if (!problem) throw error;
      this.problems.set(path, problem);
      return undefined;
    }
  }

  /** As `readFile`, for a profile's session store. One that has never been used is as good as none. */
  read<Result>(profile: Profile, read: (store: Store) => Result): Result | undefined {
    return this.readFile(profile.storePath, (store) => {
      if (isUnused(store)) return undefined;
      assertSessionStore(store);
      return read(store);
    });
  }

  close(): void {
    for (const store of this.#open.values()) store.close();
    this.#open.clear();
  }
}
