import { existsSync } from "node:fs";
import { storageProblem } from "../../system/files/storage-problem.ts";
import type { Problem } from "../../system/problem.ts";
import type { Profile } from "../home.ts";
import { openReadOnly, type Store } from "./connection.ts";
import { assertSessionStore, isUnused } from "./schema.ts";

/** Each costs three descriptors and 400 kB. Past this many, a store stays open only until another is wanted. */
const keptOpen = 32;

/** Read-only connections to a home's stores, opened on first use. A store that fails is noted and hides no other. */
export class OpenStores {
  /** Why a file could not be read, by path. */
  readonly problems = new Map<string, Problem>();
  readonly #open = new Map<string, Store>();
  /** How many readings are under way, one inside another. Their stores must stay open. */
  #depth = 0;

  /** Undefined where the file does not exist or cannot be read; `problems` tells which. */
  readFile<Result>(path: string, read: (store: Store) => Result): Result | undefined {
    if (this.problems.has(path) || !existsSync(path)) return undefined;
    this.#depth++;
    try {
      if (!this.#open.has(path) && this.#depth === 1) this.#closeFrom(keptOpen);
      return read(this.#open.getOrInsertComputed(path, openReadOnly));
    } catch (error) {
      const problem = storageProblem(error, path);
      if (!problem) throw error;
      this.problems.set(path, problem);
      return undefined;
    } finally {
      this.#depth--;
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
    this.#closeFrom(0);
  }

  #closeFrom(index: number): void {
    for (const [path, store] of [...this.#open].slice(index)) {
      store.close();
      this.#open.delete(path);
    }
  }
}
