import type { RunContext, Workshop } from "../repair/context.ts";
import { followRenamedProfiles } from "../repair/run/renamed-profiles.ts";
import type { Run } from "../repair/run/run.ts";

/** A run remembers Desktop's folder, so that `verify` and `rollback` need not be told it again. */
export function contextFor(workshop: Workshop, run: Run): RunContext {
  const usedStorage = run.plan.steps.some(({ step }) => step === "rescue");
  const desktopData = usedStorage ? (workshop.home.desktopData ?? run.plan.desktopData) : workshop.home.desktopData;
  return {
    ...workshop,
    home: { ...workshop.home, desktopData },
    run: followRenamedProfiles(run, workshop.home),
    marker: run.plan.marker,
  };
}
