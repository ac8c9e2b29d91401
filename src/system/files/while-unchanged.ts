import { statSync } from "node:fs";

// A disk can fail without a write, so even an untouched file is soon looked at again.
const longestMs = 60_000;
const answers = new Map<string, { stamp: string; until: number; answer: unknown }>();

/** A program can set a file's time of modification back, but not its time of change. */
function stampOf(path: string): string {
  const file = statSync(path, { bigint: true, throwIfNoEntry: false });
  // Reading a store leaves an empty WAL behind.
  return file?.size ? `${file.ino} ${file.size} ${file.mtimeNs} ${file.ctimeNs}` : "";
}

/** For a costly question that a plan asks, and that is asked again under the lock: the same answer, if no file was touched. */
export function whileUnchanged<Answer>(question: string, paths: string[], ask: () => Answer): Answer {
  const now = performance.now();
  for (const [key, { until }] of answers) if (until < now) answers.delete(key);
  const [key, stamp] = [JSON.stringify([question, paths]), paths.map(stampOf).join()];
  const known = answers.get(key);
  if (known?.stamp === stamp) return known.answer as Answer;
  const answer = ask();
  answers.set(key, { stamp, until: now + longestMs, answer });
  return answer;
}
