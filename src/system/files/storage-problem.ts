import { storeProblemText } from "../../text/catalog.ts";
import { errorCode, errorMessage, Problem } from "../problem.ts";

/** Names a SQLite or file-system fault for the user. Null for any other error. */
export function storageProblem(error: unknown, path: string): Problem | null {
  if (error instanceof Problem) return error;
  const code = errorCode(error);
  const detail = errorMessage(error);
  if (/^SQLITE_(BUSY|LOCKED)/.test(code))
    return new Problem("refused", "store_locked", storeProblemText.locked({ path }));
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) {
    return new Problem("refused", "store_corrupt", storeProblemText.corrupt({ path, detail }));
  }
  if (/^(SQLITE_(FULL|IOERR$|IOERR_(WRITE|FSYNC|TRUNCATE|SHMSIZE))|ENOSPC|EDQUOT|EFBIG)/.test(code)) {
    return new Problem("failed", "disk_full", storeProblemText.diskFull({ path }));
  }
  if (/^(SQLITE_|E(ACCES|PERM|ROFS|NOENT|NOTDIR|ISDIR|EXIST|IO|BUSY|LOOP)$)/.test(code)) {
    return new Problem("refused", "file_unusable", storeProblemText.unreadable({ path, detail }));
  }
  return null;
}
