import { surveyHome } from "../../app/check.ts";
import { switchEdits } from "../../app/switch.ts";
import { narrow } from "../../diagnosis/survey.ts";
import { type Profile, requireProfile } from "../../hermes/home.ts";
import { Problem } from "../../system/problem.ts";
import { settingsText } from "../../text/catalog.ts";
import { chooseModel } from "../choose-model.ts";
import { withRepairContext } from "../guide.ts";
import type { Invocation } from "../invocation.ts";
import type { SwitchOptions } from "../options.ts";
import { settingsFlow } from "../settings-flow.ts";

export function run(invocation: Invocation<SwitchOptions>, ...names: string[]): Promise<number> {
  const { interactive, options, selection } = invocation;
  const { role = "primary", provider, baseUrl } = options;
  if (!interactive && (options.model ?? provider ?? baseUrl) === undefined)
    throw new Problem("usage", "usage", settingsText.needsModel());
  return withRepairContext(invocation, async (context) => {
    const profiles = names.map((name) => requireProfile(context.home, name.normalize("NFKC").toLowerCase()));
    const survey = narrow(await surveyHome(context.home, context.runsFolder), {
      ...selection,
      members: [],
    });
    const asks = interactive && options.model === undefined && baseUrl === undefined;
    const question = { profile: profiles[0] as Profile, role, provider };
    const model = asks ? await chooseModel(invocation, context, survey, question) : options.model;
    return settingsFlow(invocation, context, survey, switchEdits(profiles, role, { model, provider, baseUrl }));
  });
}
