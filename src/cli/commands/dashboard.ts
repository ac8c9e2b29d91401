import type { Invocation } from "../invocation.ts";
import { type DashboardOptions, exitStatus } from "../options.ts";
import { cancelSignal } from "../cancel.ts";
import { openPage } from "../open-page.ts";
import { once } from "node:events";

/** Serves until Ctrl-C, which is the ordinary way to end it. */
export async function run(invocation: Invocation<DashboardOptions>): Promise<number> {
  const stopped = once(cancelSignal(), "abort");
  await openPage(invocation, invocation.options, () => stopped);
  return exitStatus.ok;
}
