import { asObject, isObject, type JsonObject } from "../../system/json.ts";
import { Problem } from "../../system/problem.ts";
import { originOf, staysOnHost } from "../../system/url-secrets.ts";
import { probeText } from "../../text/catalog.ts";
import type { ProfileFiles } from "./profile-files.ts";
import { builtInProvider, keyNames, noKey } from "./providers.ts";
import type { RouteRole } from "./route-roles.ts";
import { type ConfiguredRoute, fallbackChain, primaryEntry, primaryRoute, routeOf, textOf, urlOf } from "./routes.ts";

export type { RouteRole };

/** Settings and variables that hold for one child only, over the profile's own. */
export interface Overlay {
  settings: JsonObject;
  /** Variables that are emptied, whatever the profile's .env says. */
  cleared: string[];
  /** Variables that hold secrets, and so are never written to a file. */
  secrets: Record<string, string>;
}

/** One route of a profile, and what makes a Hermes child use it and no other. */
export interface LoneRoute {
  role: RouteRole;
  /** Null where config.yaml names no model. */
  route: ConfiguredRoute | null;
  /** The provider that Hermes will log for it. */
  loggedProvider: string | null;
  /** Null where Hermes would use another key or address than the route's own. */
  overlay: Overlay | null;
  /** Whether a new session takes this route without any overlay. */
  isDefault: boolean;
}

const noFallback = { fallback_providers: [], fallback_model: [] };
const keyVariable = "HERMES_FIX_ROUTE_KEY";
/** Each of these outranks `model` in config.yaml. */
const routeVariables = ["CUSTOM_BASE_URL", "HERMES_MODEL", "HERMES_INFERENCE_MODEL", "HERMES_TUI_PROVIDER"];

const keyVariableOf = (entry: JsonObject): string | null => textOf(entry, "key_env", "api_key_env");

/** The key as config.yaml gives it: itself, or `${NAME}`. */
function writtenKey(entry: JsonObject): string | null {
  const name = keyVariableOf(entry);
  return textOf(entry, "api_key") ?? (name && `\${${name}}`);
}

/** A fallback or summariser that has an address and no key is sent this one, even on the main model's host. */
function borrowedKey(files: ProfileFiles, entry: JsonObject): string | null {
  const name = "OPENAI_API_KEY";
  const borrows = textOf(entry, "provider")?.toLowerCase() === "custom" && urlOf(entry) && !writtenKey(entry);
  return borrows && files.env[name]?.trim() ? `\${${name}}` : null;
}

/** Hermes merges an overlay leaf by leaf, so all that belongs to the configured primary has to be emptied by name. */
function withoutPrimary(files: ProfileFiles): JsonObject {
  const section = { provider: null, base_url: null, context_length: null, ...asObject(files.settings.model) };
  const own = Object.entries(section).filter(([key]) => key !== "max_tokens");
  return Object.fromEntries(own.map(([key, value]) => [key, isObject(value) ? [] : null]));
}

function overlayOf(files: ProfileFiles, model: JsonObject, key: string | null, cleared: string[]): Overlay {
  const isReference = key === null || key.includes("${");
  const api_key = isReference ? key : `\${${keyVariable}}`;
  const given = Object.fromEntries(Object.entries(model).filter(([, value]) => value !== undefined));
  return {
    settings: { ...noFallback, model: { ...withoutPrimary(files), ...given, api_key } },
    cleared,
    secrets: isReference ? {} : { [keyVariable]: key },
  };
}

const hostOf = (files: ProfileFiles, entry: JsonObject): string =>
  originOf(routeOf(files, { ...entry, model: "-" }, ["model"])?.baseUrl ?? "");

/** For the main model this variable outranks `base_url`, and some builds read it from .env whatever an overlay says. */
function isDiverted(files: ProfileFiles, entry: JsonObject): boolean {
  const url = files.env.CUSTOM_BASE_URL?.trim();
  return Boolean(url && urlOf(entry)) && originOf(url ?? "") !== hostOf(files, entry);
}

/** A fallback or a summariser, set up as the main model. */
function inPrimaryPlace(files: ProfileFiles, role: RouteRole, entry: JsonObject): LoneRoute {
  const route = routeOf(files, entry, ["model"]);
  const [url, primary] = [urlOf(entry), primaryEntry(files)];
  const ownKey = writtenKey(entry) ?? borrowedKey(files, entry);
  // As the main model, a provider that is named brings its own key, which must not go to this entry's address.
  const provider = ownKey && url ? "custom" : (route?.provider ?? null);
  const sharesHost = provider === "custom" && (!url || hostOf(files, entry) === hostOf(files, primary));
  const model = {
    provider,
    default: route?.model,
    base_url: url ?? (sharesHost ? urlOf(primary) : null),
    api_mode: entry.api_mode ?? (builtInProvider(route?.provider) === "anthropic" ? "anthropic_messages" : null),
    context_length: entry.context_length ?? null,
  };
  const overlay = overlayOf(
    files,
    model,
    ownKey ?? (sharesHost ? writtenKey(primary) : null),
    url ? routeVariables : routeVariables.slice(1),
  );
  const found = { role, route, loggedProvider: provider, isDefault: false };
  if (!builtInProvider(provider) && isDiverted(files, entry)) return { ...found, overlay: null };
  const names = keyNames(provider);
  if (!ownKey || !names[0] || names.some((name) => ownKey === `\${${name}}`)) return { ...found, overlay };
  // A built-in provider takes the main model's key from its variable, and the profile's .env has the last word there.
  const key = ownKey.replace(/\$\{(?:env:)?(\w+)\}/g, (_, name: string) => files.env[name] ?? "");
  const isOutranked = !key || names.some((name) => files.env[name] && files.env[name] !== key);
  return { ...found, overlay: isOutranked ? null : { ...overlay, secrets: { ...overlay.secrets, [names[0]]: key } } };
}

/** Null where the main model summarises. */
function summariserEntry(files: ProfileFiles): JsonObject | null {
  const written = asObject(asObject(files.settings.auxiliary).compression);
  const given = Object.fromEntries(Object.entries(written).filter(([, value]) => value && value !== "auto"));
  const model = textOf(given, "model") ?? primaryRoute(files)?.model;
  if (given.provider && given.provider !== "main") return textOf(given, "model") ? given : null;
  if (urlOf(given)) return { ...given, model, provider: "custom" };
  return given.model ? { ...primaryEntry(files), context_length: given.context_length, model } : null;
}

/** The primary, each fallback in its order, and the summariser if it has a model of its own. */
export function loneRoutes(files: ProfileFiles): [LoneRoute, ...LoneRoute[]] {
  const route = primaryRoute(files);
  const overlay = { settings: noFallback, cleared: [], secrets: {} };
  const summariser = summariserEntry(files);
  return [
    { role: "primary", route, loggedProvider: route?.provider ?? null, overlay, isDefault: true },
    ...fallbackChain(files).entries.map((entry) => inPrimaryPlace(files, "fallback", entry)),
    ...(summariser ? [inPrimaryPlace(files, "summariser", summariser)] : []),
  ];
}

/** Each secret that an entry would send, paired with where it would go. A provider's name stands for its own key. */
function grantsOf(files: ProfileFiles, entry: JsonObject): string[] {
  const provider = textOf(entry, "provider")?.toLowerCase() ?? "auto";
  const usualHost = hostOf(files, { provider });
  const host = hostOf(files, entry);
  const headers = Object.entries(entry).flatMap(([key, value]) =>
    /headers$|^key_cmd$/.test(key) && value ? [value] : [],
  );
  const isElsewhere =
    host !== usualHost && !["custom", "auto"].includes(provider) && (builtInProvider(provider) || usualHost);
  const secrets = [textOf(entry, "api_key"), keyVariableOf(entry), ...headers, isElsewhere && { provider }];
  return secrets
    .filter((secret) => secret && secret !== noKey)
    .map((secret) => JSON.stringify([secret, host || (builtInProvider(provider) ?? provider)]));
}

function withBorrowedKey(files: ProfileFiles, entry: JsonObject): JsonObject {
  return { ...entry, api_key: borrowedKey(files, entry) ?? entry.api_key };
}

function entriesOf(files: ProfileFiles): JsonObject[] {
  const spares = [...fallbackChain(files).entries, summariserEntry(files) ?? {}];
  return [primaryEntry(files), ...spares.map((entry) => withBorrowedKey(files, entry))];
}

/**
 * The route in `role` as it would be if config.yaml held `settings`; `index` counts among the fallbacks.
 * Refuses if that would send a key to a host for which the file does not have it today.
 */
export function proposedRoute(files: ProfileFiles, settings: JsonObject, role: RouteRole, index = 0): LoneRoute {
  const after = { ...files, settings };
  const primary = primaryEntry(after);
  const entry = { primary, fallback: fallbackChain(after).entries[index], summariser: summariserEntry(after) }[role];
  if (!entry) return proposedRoute(files, settings, "primary");
  const old = primaryEntry(files);
  const isCorrected = role === "primary" && staysOnHost(hostOf(files, old), hostOf(after, entry));
  const corrected = isCorrected ? [{ ...old, base_url: urlOf(entry) }] : [];
  const granted = [...entriesOf(files), ...corrected].flatMap((each) => grantsOf(files, each));
  if (
    grantsOf(after, role === "primary" ? entry : withBorrowedKey(after, entry)).some(
      (grant) => !granted.includes(grant),
    )
  ) {
    const host = hostOf(after, entry) || String(entry.provider);
    throw new Problem("refused", "key_for_other_host", probeText.keyForOtherHost({ host }));
  }
  if (role !== "primary") return inPrimaryPlace(files, role, entry);
  const route = primaryRoute(after);
  const movesInVain = isDiverted(after, entry) && hostOf(after, entry) !== hostOf(files, primaryEntry(files));
  const overlay = overlayOf(
    files,
    { ...entry, default: route?.model, base_url: urlOf(entry) },
    textOf(entry, "api_key"),
    [],
  );
  return {
    role,
    route,
    loggedProvider: route?.provider ?? null,
    overlay: movesInVain ? null : overlay,
    isDefault: false,
  };
}
