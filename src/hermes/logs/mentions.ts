import type { LogFile, Span } from "./log-files.ts";
import { Needles } from "./needles.ts";

/** The starts of the lines that name each session. */
type LinesById = Map<string, number[]>;

/** Where the logs name any of the wanted sessions. However many ask, a span is searched once, for all of them. */
export class Mentions {
  readonly #ids: Needles;
  readonly #bySpan = new Map<string, LinesById>();

  constructor(sessionIds: string[]) {
    this.#ids = new Needles(sessionIds);
  }

  in(file: LogFile, span: Span): LinesById {
    // With the size, since a file that has grown or been rotated is cut into other spans.
    const key = `${file.path} ${file.size} ${span.offset}`;
    return this.#bySpan.getOrInsertComputed(key, () => span.read()?.linesWithAny(this.#ids) ?? new Map());
  }
}
