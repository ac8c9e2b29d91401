import { setTimeout as sleep } from "node:timers/promises";
import type { Checked } from "../app/check.ts";
import { checkFingerprint } from "../app/fingerprint.ts";
import { reportText } from "../text/catalog.ts";
import { timeText } from "../text/units.ts";
import { cancelSignal } from "./cancel.ts";
import type { Invocation } from "./invocation.ts";
import { blank, type Line } from "./terminal.ts";

const pollMs = 1000;
// Some verdicts change with time alone, as when a turn has been running for too long.
const longestPauseMs = 30_000;

/** Checks again whenever a file changes, and prints whenever the result does. Ends only by Ctrl-C. */
export async function watch(
  invocation: Invocation,
  check: () => Promise<Checked>,
  lines: (checked: Checked) => Line[],
): Promise<never> {
  const { terminal, options } = invocation;
  const signal = cancelSignal();
  let last = { fingerprint: "", at: 0, shown: "" };
  for (;;) {
    const home = invocation.findHome();
    const fingerprint = checkFingerprint(home, invocation.runsFolder(home));
    if (fingerprint !== last.fingerprint || Date.now() - last.at > longestPauseMs) {
      const checked = await check();
      const result = { ...checked.report, unfinished: checked.unfinished, inProgress: checked.inProgress };
      const shown = JSON.stringify(result);
      if (shown !== last.shown && options.json) {
        terminal.printJson(result, 0);
      } else if (shown !== last.shown) {
        console.clear();
        terminal.print([
          ...lines(checked),
          blank,
          { text: reportText.watching({ time: timeText(Date.now()) }), style: "dim" },
        ]);
      }
      last = { fingerprint, at: Date.now(), shown };
    }
    await sleep(pollMs, null, { signal });
  }
}
