import { setTimeout as sleep } from "node:timers/promises";
import { desktopIsRunning } from "../../hermes/desktop/storage.ts";
import { stepText } from "../../text/catalog.ts";
import { desktopHasReloaded, storageChecks } from "../checks/storage-check.ts";
import { desktopDataOf, done, failed, type StepResult, skipped } from "../context.ts";
import { engineOf } from "../engines/engines.ts";
import type { RunStep } from "./step.ts";

// Chromium keeps a page's first write in memory for five seconds.
const flushMs = 7000;

export const reloadReadback: RunStep<"reload_readback"> = {
  name: "reload_readback",
  level: 3,
  follows: ["changes"],
  permitted: (target) => engineOf(target).usesDesktopStorage,
  verifies: (run, target) => run.standingChange(target, "storage") !== undefined,
  scope: "run",
  describe: () => stepText.reloadPlan(),

  async run(context, targets): Promise<StepResult> {
    const request = { instruction: stepText.pleaseStartDesktop(), seconds: context.run.plan.thresholds.reload_seconds };
    const reloaded = (): boolean => desktopHasReloaded(context);
    if (!reloaded() && !(await context.guide.waitUntil(request, reloaded))) return skipped(stepText.reloadLater());
    if (await desktopIsRunning(desktopDataOf(context), context.home.platform))
      await sleep(flushMs, null, { signal: context.signal });
    for (const target of targets) {
      const fault = (await storageChecks(context, target)).find(({ state }) => state === "failed");
      if (fault) return failed(fault.text);
    }
    return done(stepText.reloaded());
  },
};
