import { statSync } from "node:fs";
import { join } from "node:path";
import { homeFingerprint } from "../hermes/fingerprint.ts";
import type { Home } from "../hermes/home.ts";
import { probesFolder } from "../repair/run/kept-probes.ts";
import { runIdsIn } from "../repair/run/order.ts";
import { workingSince } from "../repair/run/work-sign.ts";

/** Changes when work begins or ends, however it ends, with each line of a journal, and with each probe. */
function runsFingerprint(folder: string): string {
  const sizes = runIdsIn(folder).map(
    (id) => statSync(join(folder, id, "journal.jsonl"), { throwIfNoEntry: false })?.size,
  );
  return [workingSince(folder), statSync(probesFolder(folder), { throwIfNoEntry: false })?.mtimeMs, ...sizes].join();
}

/** Changes whenever a file that `check` reads does. It is cheap enough to poll. */
export function checkFingerprint(home: Home, runsFolder: string): string {
  return `${homeFingerprint(home)}\n${runsFingerprint(runsFolder)}`;
}
