import { Problem } from "../../system/problem.ts";
import { wizardText } from "../../text/catalog.ts";
import type { Invocation } from "../invocation.ts";
import { openWizard } from "../menu/menu.ts";
import { exitStatus } from "../options.ts";
import { askYesNo, openFrame } from "../prompts.ts";
import { warning } from "../terminal.ts";
import { run as demo } from "./demo.ts";

/** The bare command at a terminal: the wizard or, with no Hermes home, an offer of the demo. */
export async function run(invocation: Invocation): Promise<number> {
  try {
    return await openWizard(invocation);
  } catch (error) {
    if (!(error instanceof Problem && error.code === "no_home" && invocation.interactive)) throw error;
    openFrame(invocation.terminal);
    invocation.terminal.print([warning(error.text)]);
    return (await askYesNo(invocation.terminal, wizardText.askDemo())) ? demo(invocation) : exitStatus.usage;
  }
}
