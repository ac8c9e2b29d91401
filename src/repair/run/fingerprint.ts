import { statSync } from "node:fs";
import { join } from "node:path";
import { probesFolder } from "./kept-probes.ts";
import { runIdsIn } from "./order.ts";
import { workingSince } from "./work-sign.ts";

/** Changes when work begins or ends, however it ends, with each line of a journal, and with each probe. */
export function runsFingerprint(folder: string): string {
  const sizes = runIdsIn(folder).map(
    (id) => statSync(join(folder, id, "journal.jsonl"), { throwIfNoEntry: false })?.size,
  );
  return [workingSince(folder), statSync(probesFolder(folder), { throwIfNoEntry: false })?.mtimeMs, ...sizes].join();
}
