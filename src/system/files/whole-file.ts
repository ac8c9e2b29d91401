import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";

export type Write = (text: string) => void;

const charactersPerWrite = 64 * 1024;

/** Writes an owner-only file piece by piece. It takes its name only once it is whole and on the disk. */
export function writeWhole<Result>(path: string, fill: (write: Write) => Result): Result {
  const partial = `${path}.partial`;
  const descriptor = openSync(partial, "w", 0o600);
  let pending = "";
  let result: Result;
  try {
    result = fill((text) => {
      pending += text;
      if (pending.length < charactersPerWrite) return;
      writeFileSync(descriptor, pending);
      pending = "";
    });
    writeFileSync(descriptor, pending);
    fsyncSync(descriptor);
  } catch (error) {
    rmSync(partial);
    throw error;
  } finally {
    closeSync(descriptor);
  }
  renameSync(partial, path);
  return result;
}
