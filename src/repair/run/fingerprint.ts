import { statSync } from "node:fs";
import { join } from "node:path";
import { runIdsIn } from "./order.ts";
import { workingSince } from "./work-sign.ts";

/** Changes when work begins or ends, however it ends, and with each line of a journal. */
export function runsFingerprint(folder: string): string {
  const sizes = runIdsIn(folder).map(
    (id) => statSync(join(folder, id, "journal.jsonl"), { throwIfNoEntry: false })?.size,
  );
  return [workingSince(folder), ...sizes].join();
}
