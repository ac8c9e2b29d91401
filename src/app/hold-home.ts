import type { RepairContext } from "../repair/context.ts";
import { withGatewaysBack } from "../repair/gateway-pause.ts";
import { withHomeLock } from "../repair/run/lock.ts";
import { stoppedGateways } from "../repair/run/stopped-gateways.ts";
import { isProblem } from "../system/problem.ts";
import { emptyResult, type RunResult } from "./result.ts";

/** Does `work` under the home's lock. A gateway that is stopped for it is started again, however it ends. */
export function holdingHome(context: RepairContext, work: () => Promise<RunResult>): Promise<RunResult> {
  return withHomeLock(context.runsFolder, async () => {
    const { result, failure } = await withGatewaysBack(context, work);
    return failure ? { ...result, failed: true, problem: result.problem ?? failure } : result;
  });
}

/** Starts any gateway that a hermes-fix left stopped when it was killed. */
export async function startGatewaysLeftStopped(context: RepairContext): Promise<void> {
  if (stoppedGateways(context.runsFolder).length === 0) return;
  try {
    await holdingHome(context, async () => emptyResult("nothing_to_do"));
  } catch (error) {
    // The hermes-fix that stopped it is still at work.
    if (!isProblem(error, "another_run")) throw error;
  }
}
