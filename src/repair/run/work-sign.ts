import { chmodSync, existsSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { openDatabase } from "../../hermes/store/connection.ts";
import { errorCode, ifReadable } from "../../system/problem.ts";

// `check` and the page need to know whether a repair is running. Testing the home's lock would take it for an instant
// and could turn a repair away, so they test this second lock, which guards nothing.

const signPath = (runsFolder: string): string => join(runsFolder, "working.lock");

/** The caller holds the home's lock, and calls the result before it lets go. A sign that cannot be put up stops no work. */
export function putUpWorkSign(runsFolder: string): () => void {
  const path = signPath(runsFolder);
  const remove = (): unknown => ifReadable(() => rmSync(path, { force: true }));
  remove();
  const sign = ifReadable(() => openDatabase(path));
  ifReadable(() => {
    chmodSync(path, 0o600);
    sign?.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
  });
  return () => {
    sign?.close();
    remove();
  };
}

/** When the hermes-fix that is changing this home began, by the disk's clock. Null if there is none, or it was killed. */
export function workingSince(runsFolder: string): number | null {
  const path = signPath(runsFolder);
  if (!existsSync(path)) return null;
  try {
    openDatabase(path, { readonly: true, fileMustExist: true, timeout: 0 }).close();
    return null;
  } catch (error) {
    return errorCode(error) === "SQLITE_BUSY" ? ifReadable(() => statSync(path).mtimeMs) : null;
  }
}
