import { membersIn } from "../diagnosis/report.ts";
import type { Survey } from "../diagnosis/survey.ts";
import { minimumWindow } from "../hermes/config/compression-trigger.ts";
import type { SettingEdit } from "../hermes/config/config-text.ts";
import { ModelCaches } from "../hermes/config/model-caches.ts";
import { type ProfileFiles, readProfileFiles } from "../hermes/config/profile-files.ts";
import { modelOf, providerOf, type RouteChoice, routeEdits } from "../hermes/config/route-edits.ts";
import type { RouteRole } from "../hermes/config/route-roles.ts";
import { type ConfiguredRoute, primaryRoute, routeOf } from "../hermes/config/routes.ts";
import { listedModels } from "../hermes/gateway/model-options.ts";
import { withStdioChild } from "../hermes/gateway/stdio-child.ts";
import type { Profile } from "../hermes/home.ts";
import type { RepairContext } from "../repair/context.ts";
import { withKnownWindow } from "../repair/planning/settings-target.ts";
import { Problem } from "../system/problem.ts";
import { settingsText } from "../text/catalog.ts";

export interface ModelOffer extends Pick<ConfiguredRoute, "model" | "window" | "price"> {
  /** For the Bot's longest conversation, or for Hermes itself. */
  isTooSmall: boolean;
  /** Hermes lists the configured model even where the provider has none of that name. */
  isInUse: boolean;
}

function filesOf(profile: Profile): ProfileFiles {
  const files = readProfileFiles(profile);
  if (files.problem) throw files.problem;
  return files;
}

/** As a person types it: an input method may have made the letters full-width. */
function tidied({ model, provider, baseUrl }: RouteChoice): RouteChoice {
  const tidy = (text: string | undefined): string | undefined => text?.normalize("NFKC").trim();
  const choice = { model: tidy(model), provider: tidy(provider), baseUrl: tidy(baseUrl) };
  if (Object.values(choice).some((text) => text !== undefined && !/^[^\p{C}]{1,2000}$/u.test(text)))
    throw new Problem("usage", "usage", settingsText.badName());
  if (choice.baseUrl && !(/^https?:\/\/\S+$/i.test(choice.baseUrl) && URL.canParse(choice.baseUrl)))
    throw new Problem("usage", "usage", settingsText.badAddress());
  return choice;
}

/** The edits for `proposeSettings` that put these Bots' `role` on the chosen route. Reads files only. */
export function switchEdits(profiles: Profile[], role: RouteRole, choice: RouteChoice): Map<string, SettingEdit[]> {
  return new Map(profiles.map((profile) => [profile.name, routeEdits(filesOf(profile), role, tidied(choice))]));
}

/** What Hermes lists for the provider that would serve `role`. It starts Hermes; none, if Hermes cannot say. */
export async function offerModels(
  context: RepairContext,
  survey: Survey,
  profile: Profile,
  role: RouteRole,
  chosenProvider: string | undefined,
): Promise<ModelOffer[]> {
  const { launcher } = context;
  if (!launcher) return [];
  const files = filesOf(profile);
  const provider = chosenProvider?.toLowerCase() ?? providerOf(files, role);
  const primary = primaryRoute(files);
  const isCurrent = provider === (primary?.provider ?? null);
  const ids = await withStdioChild({ ...context, launcher, profile }, (rpc) =>
    listedModels(rpc, provider, isCurrent),
  ).catch((error) => {
    if (error instanceof Problem) return [];
    throw error;
  });
  const sizes = membersIn(survey.report).map((each) => (each.profile === profile.name && each.context.tokens) || 0);
  const needed = Math.max(minimumWindow, ...sizes);
  const caches = new ModelCaches(context.home);
  const inUse = provider === providerOf(files, role) ? modelOf(files, role) : null;
  return ids.flatMap((model) => {
    const route = routeOf(files, { provider, model }, ["model"]);
    if (!route) return [];
    const baseUrl = isCurrent ? (primary?.baseUrl ?? null) : route.baseUrl;
    const { window, price } = withKnownWindow(caches, profile, { ...route, baseUrl });
    return { model, window, price, isTooSmall: window !== null && window < needed, isInUse: model === inUse };
  });
}
