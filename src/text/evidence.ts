import { reportText } from "./catalog.ts";
import type { Message } from "./message.ts";

/** Evidence is one English string, as JSON gives it. This puts the place in a file into the reader's language. */
export function evidenceText(evidence: string): Message | string {
  const [, file, unit, place] = /^(.*), (byte|line) (\d+)$/.exec(evidence) ?? [];
  if (!file || !place) return evidence;
  return (unit === "byte" ? reportText.atByte : reportText.atLine)({ file, place });
}
