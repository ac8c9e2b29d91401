import { existsSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import type Database from "better-sqlite3";
import { storageProblem } from "../../system/files/storage-problem.ts";
import { errorCode, ifReadable, Problem } from "../../system/problem.ts";
import { storeProblemText } from "../../text/catalog.ts";

/**
 * An open SQLite file. While one is open, never read, copy or hash that file with `fs`:
 * closing the descriptor drops this process's SQLite locks, and commits then vanish.
 */
export type Store = Database.Database;

const busyTimeoutMs = 2000;
const cachedPages = 64;
let driver: typeof Database | undefined;

function loadDriver(): typeof Database {
  // The driver reads this once, as it loads; `immutable` below needs it.
  process.env.SQLITE_USE_URI = "1";
  try {
    const loaded: typeof Database = createRequire(import.meta.url)("better-sqlite3");
    new loaded(":memory:").close();
    return loaded;
  } catch {
    throw new Problem("failed", "no_sqlite_driver", storeProblemText.noDriver({ version: process.version }));
  }
}

/** Opens or creates any SQLite file. Hermes' own stores go through `openReadOnly` and `openForWrite`. */
export function openDatabase(path: string, options: Database.Options = {}): Store {
  driver ??= loadDriver();
  const store = new driver(path, { timeout: busyTimeoutMs, ...options });
  try {
    // Most pages are read once, so a small cache that is reused beats fresh memory. This also makes a bad file fail here.
    store.exec(`PRAGMA cache_size = ${cachedPages}; SELECT 1 FROM sqlite_master LIMIT 1`);
    return store;
  } catch (error) {
    store.close();
    throw error;
  }
}

function openWith(path: string, parameter: string): Store {
  return openDatabase(`${pathToFileURL(path).href}?${parameter}`, { readonly: true, fileMustExist: true });
}

/** Sidecars would be ours, and Hermes could not write them. Only as root does SQLite give them to the store's owner. */
function belongsToAnother(path: string): boolean {
  const user = process.geteuid?.();
  return Boolean(user) && (statSync(path, { throwIfNoEntry: false })?.uid ?? user) !== user;
}

/** Without locks SQLite declines a WAL store, before it has made any sidecar. */
function isInWalMode(path: string): boolean {
  try {
    openWith(path, "nolock=1").close();
    return false;
  } catch (error) {
    return errorCode(error) === "SQLITE_CANTOPEN";
  }
}

export function openReadOnly(path: string): Store {
  // With no WAL there is no writer to miss, so a store that may not get its sidecars can be read without them.
  const hasWal = (): boolean => existsSync(`${path}-wal`);
  if (belongsToAnother(path)) {
    if (!hasWal() && isInWalMode(path)) return openWith(path, "immutable=1");
    if (!existsSync(`${path}-shm`)) return openWith(path, "readonly_shm=1");
  }
  try {
    return openDatabase(path, { readonly: true, fileMustExist: true });
  } catch (error) {
    if (errorCode(error) !== "SQLITE_READONLY_DIRECTORY" || hasWal()) throw error;
    return openWith(path, "immutable=1");
  }
}

/**
 * Whether another connection has this WAL store open, in any process or container that shares our file locks. Nothing
 * is written. In other journal modes an idle connection holds no lock, and this is false.
 */
export function isOpenElsewhere(path: string): boolean {
  if (!existsSync(`${path}-wal`) || (belongsToAnother(path) && !existsSync(`${path}-shm`))) return false;
  let probe: Store | undefined;
  let reader: Store | null = null;
  try {
    probe = openDatabase(path, { fileMustExist: true, timeout: 0 });
    probe.exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK");
    probe.exec("PRAGMA locking_mode = NORMAL; SELECT 1 FROM sqlite_master LIMIT 1");
    // Were the probe the last to close, it would fold the WAL into the store, which has not been backed up yet.
    reader = ifReadable(() => openReadOnly(path));
    return false;
  } catch (error) {
    // Any other fault is for whoever reads the store to name.
    return errorCode(error).startsWith("SQLITE_BUSY");
  } finally {
    probe?.close();
    reader?.close();
  }
}

export function openForWrite(path: string): Store {
  const store = openDatabase(path, { fileMustExist: true });
  store.pragma("synchronous = FULL");
  return store;
}

const statements = new WeakMap<Store, Map<string, Database.Statement>>();

/** For queries that run many times on one connection: compiling one costs more than running it. */
export function prepared<Row>(store: Store, sql: string): Database.Statement<unknown[], Row> {
  const known = statements.getOrInsertComputed(store, () => new Map());
  return known.getOrInsertComputed(sql, () => store.prepare(sql)) as Database.Statement<unknown[], Row>;
}

/** Runs `read` on a new read-only connection, in one snapshot. Storage faults become Problems. */
export function readStore<Result>(path: string, read: (store: Store) => Result): Result {
  return using(path, openReadOnly, (store) => store.transaction(read)(store));
}

/** Runs `write` in one BEGIN IMMEDIATE transaction. Storage faults become Problems. */
export function writeStore<Result>(path: string, write: (store: Store) => Result): Result {
  return using(path, openForWrite, (store) => store.transaction(write).immediate(store));
}

function using<Result>(path: string, open: (path: string) => Store, use: (store: Store) => Result): Result {
  let store: Store | undefined;
  try {
    store = open(path);
    return use(store);
  } catch (error) {
    throw storageProblem(error, path) ?? error;
  } finally {
    store?.close();
  }
}
