import { findLauncher } from "../hermes/gateway/launcher.ts";
import { redactorFor } from "../hermes/secrets.ts";
import type { RepairContext, RunContext } from "../repair/context.ts";
import { followRenamedProfiles } from "../repair/run/renamed-profiles.ts";
import type { Run } from "../repair/run/run.ts";

/** A run remembers Desktop's folder, so that `verify` and `rollback` need not be told it again. */
export function runContext(context: RepairContext, run: Run): RunContext {
  const usedStorage = run.plan.steps.some(({ step }) => step === "rescue");
  const desktopData = usedStorage ? (context.home.desktopData ?? run.plan.desktopData) : context.home.desktopData;
  return {
    ...context,
    home: { ...context.home, desktopData },
    run: followRenamedProfiles(run, context.home),
    marker: run.plan.marker,
  };
}

/** `hermes` is the command that the user named, if any. */
export function repairContext(
  given: Omit<RepairContext, "launcher" | "redact">,
  hermes: string | undefined,
): RepairContext {
  return { ...given, launcher: findLauncher(given.home, hermes), redact: redactorFor(given.home) };
}
