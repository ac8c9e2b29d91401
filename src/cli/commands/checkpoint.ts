import { narrow, surveyHome } from "../../playbook/survey.ts";
import type { Invocation } from "../invocation.ts";
import { repairFlow, repairRequest } from "../repair-flow.ts";
import { withWorkshop } from "../workshop.ts";

export function run(invocation: Invocation): Promise<number> {
  const request = repairRequest(invocation, "checkpoint");
  return withWorkshop(invocation, async (workshop) => {
    const survey = narrow(await surveyHome(workshop.home, request.diagnosis), invocation.selection);
    return repairFlow(invocation, workshop, survey, request);
  });
}
