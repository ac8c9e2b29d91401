import { type DataPath, dataAt } from "../../system/data-path.ts";
import { asObject, asText, isObject, type JsonObject } from "../../system/json.ts";
import { Problem } from "../../system/problem.ts";
import { originOf, staysOnHost } from "../../system/url-secrets.ts";
import { settingsText } from "../../text/catalog.ts";
import type { SettingEdit } from "./config-text.ts";
import type { ProfileFiles } from "./profile-files.ts";
import { noKey, providerId } from "./providers.ts";
import type { RouteRole } from "./route-roles.ts";
import { primaryRoute } from "./routes.ts";

/** What the user has named. The rest of the route stays, as far as it can. */
export interface RouteChoice {
  model?: string | undefined;
  provider?: string | undefined;
  baseUrl?: string | undefined;
}

const addressKeys = ["base_url", "baseUrl", "api_base", "url"];
const credentialKeys = ["api_key", "apiKey", "api", "key_env", "keyEnv", "api_key_env", "apiKeyEnv"];
/** All that was meant for one service, and that another must not be sent. */
const serviceKeys = [...addressKeys, ...credentialKeys, "api_mode", "default_headers", "extra_headers"];

/** Where the role's route is written. Of a chain of fallbacks, the first. */
function sectionOf(settings: JsonObject, role: RouteRole): DataPath {
  if (role !== "fallback") return role === "primary" ? ["model"] : ["auxiliary", "compression"];
  const places = ["fallback_providers", "fallback_model"].map((key) => (isObject(settings[key]) ? [key] : [key, 0]));
  const [usual = []] = places;
  return places.find((path) => dataAt(settings, [...path, "model"])) ?? usual;
}

/** The provider that serves a role now. One that names none is served by the main model's. */
export function providerOf(files: ProfileFiles, role: RouteRole): string | null {
  const own = asText(dataAt(files.settings, [...sectionOf(files.settings, role), "provider"]));
  return role === "primary" || !own || own === "auto" ? (primaryRoute(files)?.provider ?? own) : own;
}

/** The model that a role's own settings name now. */
export function modelOf(files: ProfileFiles, role: RouteRole): string | null {
  if (role === "primary") return primaryRoute(files)?.model ?? null;
  return asText(dataAt(files.settings, [...sectionOf(files.settings, role), "model"]));
}

/** The id may be under any of three keys, or in a mapping under one of them. */
function primaryModelPath(section: unknown): DataPath {
  if (typeof section === "string") return [];
  const key = ["default", "model", "name"].find((each) => dataAt(section, [each])) ?? "default";
  const id = dataAt(section, [key]);
  return isObject(id) ? [key, id.model || !id.default ? "model" : "default"] : [key];
}

function picked(entry: JsonObject, keys: string[]): JsonObject {
  return Object.fromEntries(keys.filter((key) => entry[key]).map((key) => [key, entry[key]]));
}

/** The keys of the role's section that say who serves it. */
function serviceValues(files: ProfileFiles, role: RouteRole, entry: JsonObject, choice: RouteChoice): JsonObject {
  const [main, primary] = [asObject(files.settings.model), primaryRoute(files)];
  const isPrimary = role === "primary";
  const old = isPrimary ? primary : primaryRoute({ ...files, settings: { ...files.settings, model: entry } });
  const oldProvider = old?.provider ?? asText(entry.provider) ?? "auto";
  const { baseUrl } = choice;
  const oldUrl = old?.baseUrl ?? "";
  // With another model or provider, another port is another service.
  const isCorrection =
    isPrimary && entry.base_url && !choice.model && !choice.provider && staysOnHost(oldUrl, baseUrl ?? "");
  const newHost = baseUrl !== undefined && originOf(baseUrl) !== originOf(oldUrl) && !isCorrection;
  // A provider that was kept would send its own key to the new host.
  const provider = choice.provider ?? (newHost ? "custom" : undefined);
  if (provider === undefined && role === "fallback" && !entry.provider) {
    if (!primary?.provider || primary.provider === "auto")
      throw new Problem("usage", "usage", settingsText.needsProvider());
    return { provider: primary.provider, ...picked(main, serviceKeys) };
  }
  const address = baseUrl === undefined ? {} : { base_url: baseUrl };
  const sameProvider = provider === undefined || providerId(provider) === providerId(oldProvider);
  if (sameProvider && !newHost) return address;
  if (provider === "custom" && !baseUrl) throw new Problem("usage", "usage", settingsText.needsAddress());
  const cleared = Object.entries(picked(entry, serviceKeys)).map(([key, value]) => [key, isObject(value) ? null : ""]);
  const onMainHost = baseUrl !== undefined && originOf(baseUrl) === originOf(primary?.baseUrl ?? "");
  const shared = onMainHost ? picked(main, credentialKeys) : {};
  const key = Object.keys(shared).length > 0 ? shared : { api_key: noKey };
  return { ...Object.fromEntries(cleared), provider, ...address, ...(!isPrimary && provider === "custom" && key) };
}

/** The edits that put a role on the chosen route. */
export function routeEdits(files: ProfileFiles, role: RouteRole, choice: RouteChoice): SettingEdit[] {
  const { settings } = files;
  const path = sectionOf(settings, role);
  const section = dataAt(settings, path);
  const service = serviceValues(files, role, asObject(section), choice);
  const modelPath = role === "primary" ? primaryModelPath(section) : ["model"];
  if (!choice.model && !dataAt(section, modelPath) && !(role === "primary" && primaryRoute(files)))
    throw new Problem("usage", "usage", settingsText.needsModel());
  if (role === "fallback" && !section) return [{ path, value: { ...service, model: choice.model } }];
  // Hermes still reads an address at the top of the file as the main model's.
  const leavesOldAddress = role === "primary" && service.provider && settings.base_url;
  return [
    ...(choice.model ? [{ path: [...path, ...modelPath], value: choice.model }] : []),
    ...Object.entries(service).map(([key, value]) => ({ path: [...path, key], value })),
    ...(leavesOldAddress ? [{ path: ["base_url"], value: "" }] : []),
  ];
}
