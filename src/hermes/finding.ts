import type { Message } from "../text/message.ts";

/** Something seen on disk that the user may need to know. */
export interface Finding<Code extends string = string> {
  /** Stable, in snake_case; scripts match on it. */
  code: Code;
  /** What it means, in plain words. Holds no chat text. */
  text: Message;
  /** Where it was seen: a file and position, or a table and row. Paths are relative to the home. */
  evidence: string;
  /** Log or chat text that backs it up, redacted. Left out of reports that are meant to be shared. */
  excerpt?: string;
}
