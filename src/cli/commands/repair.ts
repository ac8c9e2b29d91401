import { withRepairContext } from "../guide.ts";
import type { Invocation } from "../invocation.ts";
import type { RepairOptions } from "../options.ts";
import { repairRequest } from "../repair-flow.ts";
import { runWizard } from "../wizard.ts";

export function run(invocation: Invocation<RepairOptions>): Promise<number> {
  const request = repairRequest(invocation, invocation.options.unattended ? "unattended" : "repair");
  return withRepairContext(invocation, (context) => runWizard(invocation, context, request));
}
