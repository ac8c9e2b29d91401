import { existsSync } from "node:fs";
import { fileProblemText } from "../../text/catalog.ts";
import { type JsonObject, parseObject } from "../json.ts";
import { Problem } from "../problem.ts";
import { readTextFile } from "./text-file.ts";

/** Each object or list takes far more memory than the text that it came from. */
const containerLimit = 250_000;

function isTooComplex(text: string): boolean {
  let count = 0;
  for (const opening of "{[") {
    for (let at = text.indexOf(opening); at >= 0; at = text.indexOf(opening, at + 1)) {
      if (++count > containerLimit) return true;
    }
  }
  return false;
}

/** The text of a JSON file that is safe to parse. Hermes does without these files, so a fault only leaves it empty. */
export function optionalJsonText(path: string, maxBytes: number): { text: string; problem: Problem | null } {
  try {
    const text = existsSync(path) ? readTextFile(path, maxBytes) : "";
    if (!isTooComplex(text)) return { text, problem: null };
    const problem = new Problem(
      "usage",
      "file_too_complex",
      fileProblemText.tooManyItems({ path, items: containerLimit }),
    );
    return { text: "", problem };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { text: "", problem: error };
  }
}

/** One of Hermes' own records. Empty where it is missing, damaged or far larger than any real one. */
export function optionalJsonObject(path: string): JsonObject {
  return parseObject(optionalJsonText(path, 16 * 1024 * 1024).text);
}
