import { surveyHome } from "../../app/check.ts";
import { narrow } from "../../diagnosis/survey.ts";
import { withRepairContext } from "../guide.ts";
import type { Invocation } from "../invocation.ts";
import type { CheckpointOptions } from "../options.ts";
import { repairFlow, repairRequest } from "../repair-flow.ts";

export function run(invocation: Invocation<CheckpointOptions>): Promise<number> {
  const request = repairRequest(invocation, "checkpoint");
  return withRepairContext(invocation, async (context) => {
    const survey = narrow(await surveyHome(context.home, context.runsFolder, request.diagnosis), invocation.selection);
    return repairFlow(invocation, context, survey, request);
  });
}
