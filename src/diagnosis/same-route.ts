import { builtInProvider, endpointName } from "../hermes/config/providers.ts";

export interface RouteLike {
  provider?: string | null;
  model?: string | null;
  baseUrl?: string | null;
}

const undecided = (provider: string): boolean => provider === "" || provider === "auto";
/** Hermes logs local servers, and a plain OpenAI key, as `custom`. */
const loggedAsCustom = (provider: string): boolean => !builtInProvider(provider) || provider === "openai";

function sameProvider(a: RouteLike, b: RouteLike): boolean {
  const [first = "", second = ""] = [a, b].map((route) => endpointName(route.provider ?? ""));
  if (undecided(first) || undecided(second)) return true;
  const [urlA, urlB] = [a, b].map((route) => route.baseUrl?.toLowerCase().replace(/(?:\/v1)?\/?$/, ""));
  if (builtInProvider(first) && builtInProvider(second)) return builtInProvider(first) === builtInProvider(second);
  if (urlA && urlB) return urlA === urlB;
  if (first === "custom") return loggedAsCustom(second) || /^custom:/i.test(b.provider ?? "");
  if (second === "custom") return loggedAsCustom(first) || /^custom:/i.test(a.provider ?? "");
  return first === second;
}

/** Hermes may drop a vendor prefix, or write dots as hyphens. A suffix such as `:free` is another product. */
export function sameModel(a: RouteLike, b: RouteLike): boolean {
  const [first, second] = [a, b].map((route) => route.model?.trim().toLowerCase().replaceAll(".", "-"));
  if (!first || !second) return false;
  return first === second || first.endsWith(`/${second}`) || second.endsWith(`/${first}`);
}

/** One model id on two providers is two routes; `custom`, `custom:lab` and `lab` are one provider. */
export function sameRoute(a: RouteLike | null | undefined, b: RouteLike | null | undefined): boolean {
  return Boolean(a && b && sameModel(a, b) && sameProvider(a, b));
}

/** Whether two routes depend on the same service, so that one outage takes both. */
export function shareProvider(a: RouteLike, b: RouteLike): boolean {
  return !undecided(a.provider ?? "") && !undecided(b.provider ?? "") && sameProvider(a, b);
}

/** A server on this machine or on the user's own network. */
export function isLocal(route: RouteLike | null | undefined): boolean {
  return /\/\/(?:localhost|127\.|0\.0\.0\.0|\[::1\]|host\.docker\.internal|192\.168\.|10\.\d)/.test(
    route?.baseUrl ?? "",
  );
}
