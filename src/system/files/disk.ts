import { existsSync, readdirSync, statfsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { runProblemText } from "../../text/catalog.ts";
import { sizeText } from "../../text/units.ts";
import { Problem } from "../problem.ts";

const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/** At most this much: the WAL may hold pages that are not yet in the file. */
export function storeBytes(path: string): number {
  return sizeOf(path) + sizeOf(`${path}-wal`);
}

export function folderBytes(dir: string): number {
  if (!existsSync(dir)) return 0;
  const files = readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.reduce((sum, entry) => sum + sizeOf(join(entry.parentPath, entry.name)), 0);
}

// Hermes is often on the same disk, and must still be able to write when we are done.
const spareBytes = 16 * 1024 * 1024;

export function assertFreeSpace(dir: string, bytes: number): void {
  let existing = dir;
  while (!existsSync(existing) && dirname(existing) !== existing) existing = dirname(existing);
  const { bavail, bsize } = statfsSync(existing);
  if (bavail * bsize >= bytes + spareBytes) return;
  const sizes = { needed: sizeText(bytes + spareBytes), free: sizeText(bavail * bsize) };
  throw new Problem("refused", "disk_full", runProblemText.noSpace({ path: dir, ...sizes }));
}
