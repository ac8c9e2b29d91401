import { isObject, type JsonObject, valueAt } from "../../system/json.ts";
import { bareUrl } from "../../system/url-secrets.ts";
import { secretName } from "./kept-secrets.ts";
import { type ProfileFiles, positiveInteger, signInFor } from "./profile-files.ts";
import { builtInProvider, endpointName, keyNames } from "./providers.ts";

/** US dollars for a million tokens. */
export interface Price {
  input: number;
  output: number;
}

/** A route as the profile's files give it. Anything unknown is null. */
export interface ConfiguredRoute {
  provider: string | null;
  model: string;
  baseUrl: string | null;
  window: number | null;
  /** The file that gave `window`. */
  windowSource: string | null;
  /** Where its key or sign-in is kept, never the value. A shell can supply one too, so null is not "missing". */
  credential: string | null;
  price: Price | null;
}

const variable = /\$\{(?:env:)?(\w+)\}/g;

/** The first of `keys` that holds text, in either spelling that Hermes accepts. */
export function textOf(entry: unknown, ...keys: string[]): string | null {
  const camelCase = (key: string): string => key.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());
  const values = keys.flatMap((key) => [valueAt(entry, key), valueAt(entry, camelCase(key))]);
  const found = values.find((value) => typeof value === "number" || (typeof value === "string" && value.trim()));
  return found === undefined ? null : String(found).trim();
}

function customEndpoint({ settings }: ProfileFiles, provider: string | null, url: string | null): unknown {
  if (builtInProvider(provider) && !url) return undefined;
  const listed = [settings.custom_providers].flat().map((entry) => [textOf(entry, "name"), entry] as const);
  const mapped = isObject(settings.providers) ? Object.entries(settings.providers) : [];
  const endpoints = [...listed, ...mapped];
  const named = endpoints.find(([name]) => name && provider && endpointName(name) === endpointName(provider));
  return (named ?? endpoints.find(([, entry]) => url && bareUrl(urlOf(entry) ?? "") === bareUrl(url)))?.[1];
}

export const urlOf = (entry: unknown): string | null => textOf(entry, "base_url", "api_base", "url", "api");

function credentialOf(files: ProfileFiles, provider: string | null, entries: unknown[]): string | null {
  const names = entries.flatMap((entry) => {
    const referenced = [...(textOf(entry, "api_key") ?? "").matchAll(variable)].map((match) => match[1]);
    return [...referenced, textOf(entry, "key_env", "api_key_env")];
  });
  if (entries.some((entry) => textOf(entry, "api_key")?.replace(variable, ""))) return "config.yaml";
  const name = [...names, ...keyNames(provider)].find((one) => one && files.env[one]);
  if (name) return `.env ${name}`;
  return signInFor(files, builtInProvider(provider) ?? provider ?? "")?.file ?? null;
}

function endpointWindow(endpoint: unknown, model: string): number | null {
  const models = valueAt(endpoint, "models");
  const own = Array.isArray(models)
    ? models.find((one) => textOf(one, "id", "name") === model)
    : valueAt(models, model);
  return positiveInteger(textOf(own, "context_length")) ?? positiveInteger(textOf(endpoint, "context_length"));
}

export function routeOf(files: ProfileFiles, entry: JsonObject, modelKeys: string[]): ConfiguredRoute | null {
  // A variable with a secret's name stays unexpanded, so that its value cannot reach a report.
  const expand = (text: string | null): string | null =>
    text?.replace(variable, (whole, name: string) => (secretName.test(name) ? whole : (files.env[name] ?? whole))) ??
    null;
  const provider = expand(textOf(entry, "provider"))?.toLowerCase() ?? null;
  const endpoint = customEndpoint(files, provider, urlOf(entry));
  const model = expand(textOf(entry, ...modelKeys) ?? textOf(endpoint, "model", "default_model"));
  if (!model) return null;
  const urlVariable = keyNames(provider)[0]?.replace(/_API_KEY$/, "_BASE_URL") ?? "";
  const url = expand(urlOf(entry) ?? urlOf(endpoint)) ?? (urlVariable.endsWith("_URL") ? files.env[urlVariable] : null);
  const window =
    positiveInteger(expand(textOf(entry, "context_length"))) ??
    positiveInteger(valueAt(files.settings, "model_overrides", provider ?? "", model, "context_window")) ??
    endpointWindow(endpoint, model);
  return {
    provider,
    model,
    baseUrl: url ? bareUrl(url) : null,
    window,
    windowSource: window ? "config.yaml" : null,
    credential: credentialOf(files, provider, [entry, endpoint]),
    price: null,
  };
}

const primaryModelKeys = ["default", "model", "name"];

/** The `model` section, with what older files keep beside it. */
export function primaryEntry(files: ProfileFiles): JsonObject {
  const { model, provider, base_url, context_length } = files.settings;
  const given = Object.entries(isObject(model) ? model : { default: model }).filter(([, value]) => value);
  const section = Object.fromEntries(given);
  // The id may be given as `{provider, model}`. That provider yields to one that is named beside it.
  for (const key of primaryModelKeys.filter((one) => isObject(section[one]))) {
    const inner = textOf(section[key], "provider");
    if (inner && (textOf(section, "provider") ?? "auto") === "auto") section.provider = inner;
    section[key] = textOf(section[key], "model", "default");
  }
  return { provider, base_url, context_length, ...section };
}

export function primaryRoute(files: ProfileFiles): ConfiguredRoute | null {
  return routeOf(files, primaryEntry(files), primaryModelKeys);
}

/** The chain as Hermes builds it, and the settings whose entries it drops without a word. */
export function fallbackChain(files: ProfileFiles): {
  routes: ConfiguredRoute[];
  entries: JsonObject[];
  dropped: string[];
} {
  const routes = new Map<string, ConfiguredRoute>();
  const entries: JsonObject[] = [];
  const dropped: string[] = [];
  for (const key of ["fallback_providers", "fallback_model"]) {
    for (const [index, entry] of [files.settings[key]].flat().entries()) {
      if (!entry || (isObject(entry) && !Object.values(entry).some(Boolean))) continue;
      const complete = isObject(entry) && textOf(entry, "provider") && textOf(entry, "model");
      // Hermes reads no window from a chain entry.
      const route = complete ? routeOf(files, { ...entry, context_length: null }, ["model"]) : null;
      const identity = [route?.provider, route?.model, route?.baseUrl].join(" ").toLowerCase();
      if (!route) dropped.push(`${key} #${index + 1}`);
      else if (!routes.has(identity)) {
        routes.set(identity, route);
        entries.push({ ...entry, context_length: null });
      }
    }
  }
  return { routes: [...routes.values()], entries, dropped };
}
