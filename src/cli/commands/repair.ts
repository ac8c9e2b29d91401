import type { Invocation } from "../invocation.ts";
import { repairRequest } from "../repair-flow.ts";
import { runWizard } from "../wizard.ts";
import { withWorkshop } from "../workshop.ts";

export function run(invocation: Invocation): Promise<number> {
  const request = repairRequest(invocation, invocation.options.unattended ? "unattended" : "repair");
  return withWorkshop(invocation, (workshop) => runWizard(invocation, workshop, request));
}
