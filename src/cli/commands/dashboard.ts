import { once } from "node:events";
import { cancelSignal } from "../cancel.ts";
import type { Invocation } from "../invocation.ts";
import { openPage } from "../open-page.ts";
import { type DashboardOptions, exitStatus } from "../options.ts";

/** Serves until Ctrl-C, which is the ordinary way to end it. */
export async function run(invocation: Invocation<DashboardOptions>): Promise<number> {
  const stopped = once(cancelSignal(), "abort");
  await openPage(invocation, invocation.options, () => stopped);
  return exitStatus.ok;
}
