import { createHash } from "node:crypto";
import { mkdir, open, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { storageProblem } from "../../system/files/storage-problem.ts";
import { Problem } from "../../system/problem.ts";
import { runProblemText, storeProblemText } from "../../text/catalog.ts";
import { countUnmatched } from "./compare.ts";
import { openDatabase, openReadOnly, type Store } from "./connection.ts";
import { hasTable } from "./schema.ts";

// Never the search indexes: another SQLite version can take a healthy one for corrupt.
const checkedTables = ["sessions", "messages", "hosted_rooms", "hosted_room_events"];
const pagesPerStep = 8192;

/** No connection to the file may be open: closing a descriptor would drop its locks. */
export async function sha256Of(path: string): Promise<string> {
  const hash = createHash("sha256");
  const buffer = Buffer.allocUnsafe(1024 * 1024);
  const file = await open(path);
  try {
    for (let read = await file.read(buffer); read.bytesRead > 0; read = await file.read(buffer)) {
      hash.update(buffer.subarray(0, read.bytesRead));
    }
    return hash.digest("hex");
  } finally {
    await file.close();
  }
}

/** Copies through SQLite's backup API, which can also resolve having done nothing if it meets a lock. */
export async function copyPages(source: Store, to: string, signal?: AbortSignal): Promise<void> {
  const progress = (): number => {
    signal?.throwIfAborted();
    return pagesPerStep;
  };
  const { totalPages } = await source.backup(to, { progress });
  if (totalPages === 0) throw new Problem("refused", "store_locked", storeProblemText.locked({ path: to }));
}

/** Writing pages into the live file is one transaction, and keeps the inode that Hermes guards. */
export async function writeOver(path: string, backupPath: string): Promise<void> {
  const backup = openReadOnly(backupPath);
  try {
    await copyPages(backup, path);
  } finally {
    backup.close();
  }
}

function verify(source: Store, copyPath: string, sessions: string[]): void {
  const copy = openDatabase(copyPath);
  // One self-contained file, which no later reader will put sidecars beside.
  copy.pragma("journal_mode = DELETE");
  copy.close();
  source.prepare("ATTACH ? AS saved").run(copyPath);
  const value = (sql: string): unknown => source.prepare(sql).pluck().get();
  const tables = checkedTables.filter((table) => hasTable(source, table));
  for (const table of tables) {
    const detail = String(value(`PRAGMA saved.quick_check(${table})`));
    if (detail !== "ok")
      throw new Problem("refused", "store_corrupt", storeProblemText.corrupt({ path: source.name, detail }));
  }
  const sameCounts = tables.every(
    (table) => value(`SELECT count(*) FROM main.${table}`) === value(`SELECT count(*) FROM saved.${table}`),
  );
  if (!sameCounts || (sessions.length > 0 && countUnmatched(source, "main", sessions) > 0)) {
    throw new Problem("failed", "backup_differs", runProblemText.backupDiffers({ path: source.name }));
  }
}

/**
 * Copies a store, even under a writer, and proves the copy against the very snapshot that it was made from:
 * row counts, and every message of `sessions`. A file at `to` is always a verified one.
 */
export async function verifiedCopy(from: string, to: string, sessions: string[], signal: AbortSignal): Promise<void> {
  const partial = `${to}.partial`;
  const discard = (): Promise<unknown> =>
    Promise.all(["", "-journal", "-wal", "-shm"].map((end) => rm(partial + end, { force: true })));
  let source: Store | undefined;
  try {
    await mkdir(dirname(to), { recursive: true, mode: 0o700 });
    await discard();
    await writeFile(partial, "", { mode: 0o600 });
    source = openReadOnly(from);
    // Without a snapshot held open, each outside commit would restart the copy.
    source.exec("BEGIN; SELECT 1 FROM sqlite_master LIMIT 1");
    await copyPages(source, partial, signal);
    verify(source, partial, sessions);
    source.close();
    await rename(partial, to);
  } catch (error) {
    source?.close();
    await discard();
    const atFault = storageProblem(error, to)?.code === "disk_full" ? to : from;
    throw storageProblem(error, atFault) ?? error;
  }
}

export function isSound(store: Store): boolean {
  return ["sessions", "messages"].every((table) => store.pragma(`quick_check(${table})`, { simple: true }) === "ok");
}
