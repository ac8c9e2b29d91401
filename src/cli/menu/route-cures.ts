import { surveyHome } from "../../app/check.ts";
import { switchEdits } from "../../app/switch.ts";
import type { MemberReport } from "../../diagnosis/report.ts";
import type { RouteChoice } from "../../hermes/config/route-edits.ts";
import type { RouteRole } from "../../hermes/config/route-roles.ts";
import { requireProfile } from "../../hermes/home.ts";
import { hermesCommand } from "../../hermes/messaging/hermes-command.ts";
import { setUpModel } from "../../hermes/set-up-model.ts";
import { Problem } from "../../system/problem.ts";
import { cureText } from "../../text/catalog.ts";
import { lendingCtrlC } from "../cancel.ts";
import { chooseModel } from "../choose-model.ts";
import { run as probeCommand } from "../commands/probe.ts";
import { withRepairContext } from "../guide.ts";
import type { Invocation } from "../invocation.ts";
import { exitStatus } from "../options.ts";
import { askOrGoBack, askRequired, requireConsent } from "../prompts.ts";
import { settingsFlow } from "../settings-flow.ts";
import { blank, warning } from "../terminal.ts";

/** Asks who should serve the role and with which model, and changes it. Returns the exit status. */
export function switchModel(invocation: Invocation, name: string, role: RouteRole): Promise<number> {
  const { terminal } = invocation;
  return withRepairContext(invocation, async (context) => {
    const profile = requireProfile(context.home, name);
    const places = (["sameProvider", "namedProvider", "ownServer"] as const).map((value) => ({
      value,
      label: cureText[value](),
    }));
    const place = await askOrGoBack(terminal, cureText.askPlace(), places);
    const survey = await surveyHome(context.home, context.runsFolder);
    const choice: RouteChoice = {};
    if (place === "namedProvider") choice.provider = await askRequired(terminal, cureText.askProvider());
    if (place === "ownServer") choice.baseUrl = await askRequired(terminal, cureText.askAddress());
    choice.model = choice.baseUrl
      ? await askRequired(terminal, cureText.askServerModel())
      : await chooseModel(invocation, context, survey, { profile, role, provider: choice.provider });
    return settingsFlow(invocation, context, survey, switchEdits([profile], role, choice));
  });
}

export function correctAddress(invocation: Invocation, { profile: name, route }: MemberReport): Promise<number> {
  return withRepairContext(invocation, async (context) => {
    const present = route.config?.baseUrl;
    const question = present ? cureText.askNewAddress({ present }) : cureText.askAddress();
    const baseUrl = await askRequired(invocation.terminal, question);
    const edits = switchEdits([requireProfile(context.home, name)], "primary", { baseUrl });
    return settingsFlow(invocation, context, await surveyHome(context.home, context.runsFolder), edits);
  });
}

/** Hermes' own command takes the key or sign-in, and a probe then shows whether it works. */
export async function signIn(invocation: Invocation, name: string): Promise<number> {
  const { terminal } = invocation;
  await withRepairContext(invocation, async ({ home, launcher, signal }) => {
    const command = `${hermesCommand(home, name)} model`;
    if (!launcher) throw new Problem("refused", "no_hermes", cureText.noHermes({ command }));
    await requireConsent(invocation, cureText.askHandOver({ command, profile: name }));
    const endedWell = await lendingCtrlC(() => setUpModel(launcher, home, requireProfile(home, name), signal));
    terminal.print([blank, ...(endedWell ? [] : [warning(cureText.hermesFailed({ command }))])]);
    return exitStatus.ok;
  });
  // With a context of its own, which knows to mask the new key.
  const status = await probeCommand(invocation, name);
  if (status === exitStatus.ok) terminal.print([blank, { text: cureText.restart({ profile: name }) }]);
  return status;
}
