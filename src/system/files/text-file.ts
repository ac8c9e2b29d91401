import { readFileSync, statSync } from "node:fs";
import { fileProblemText } from "../../text/catalog.ts";
import { errorCode, Problem } from "../problem.ts";
import { storageProblem } from "./storage-problem.ts";

/** Reads UTF-8, with or without a BOM. Each fault, a missing file too, is a Problem that names the file. */
export function readTextFile(path: string, maxBytes: number): string {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Problem("usage", "not_a_file", fileProblemText.notAFile({ path }));
    if (stats.size > maxBytes) {
      throw new Problem(
        "usage",
        "file_too_large",
        fileProblemText.tooLarge({ path, kilobytes: Math.round(maxBytes / 1024) }),
      );
    }
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    if (errorCode(error) === "ERR_ENCODING_INVALID_ENCODED_DATA") {
      throw new Problem("usage", "not_utf8", fileProblemText.notUtf8({ path }));
    }
    const problem = storageProblem(error, path);
    throw problem ? new Problem("usage", problem.code, problem.text) : error;
  }
}

/** Never throws: bad bytes are replaced, and a file that is missing, unreadable or past the limit is empty. */
export function optionalText(path: string, maxBytes: number): string {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= maxBytes ? new TextDecoder().decode(readFileSync(path)) : "";
  } catch {
    return "";
  }
}
