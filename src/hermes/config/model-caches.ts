import { existsSync } from "node:fs";
import { join } from "node:path";
import { optionalJsonText } from "../../system/files/json-file.ts";
import { readYamlFile } from "../../system/files/yaml-file.ts";
import { parseJson, valueAt } from "../../system/json.ts";
import { Problem } from "../../system/problem.ts";
import { bareUrl } from "../../system/url-secrets.ts";
import type { Home, Profile } from "../home.ts";
import { positiveInteger } from "./profile-files.ts";
import { builtInProvider, catalogueName } from "./providers.ts";
import type { ConfiguredRoute, Price } from "./routes.ts";

const cacheBytes = 12 * 1024 * 1024;
const probed = "context_length_cache.yaml";
const modelsDev = "models_dev_cache.json";
const openRouter = "cache/openrouter_model_metadata.json";

function priceOf(input: unknown, output: unknown, scale: number): Price | null {
  const [perInput = -1, perOutput = -1] = [input, output].map((value) =>
    Number((Number(value ?? -1) * scale).toPrecision(6)),
  );
  return perInput >= 0 && perOutput >= 0 ? { input: perInput, output: perOutput } : null;
}

function probedWindow(dir: string, { model, baseUrl }: ConfiguredRoute, problems: Map<string, Problem>): number | null {
  if (!existsSync(join(dir, probed))) return null;
  try {
    const lengths = Object.entries(valueAt(readYamlFile(join(dir, probed)).value, "context_lengths") ?? {});
    const matches = lengths.filter(([key]) =>
      baseUrl
        ? key.startsWith(`${model}@`) && bareUrl(key.slice(model.length + 1)) === baseUrl
        : key.startsWith(`${model}@http`),
    );
    // With no base URL to go by, two endpoints that serve the model leave it open.
    return baseUrl || matches.length === 1 ? positiveInteger(matches[0]?.[1]) : null;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    problems.set(join(dir, probed), error);
    return null;
  }
}

/** Windows and prices that Hermes has cached. A cache that is missing or damaged only leaves them unknown. */
export class ModelCaches {
  /** Why a cache was passed over, by path. */
  readonly problems = new Map<string, Problem>();
  readonly #home: Home;
  /** Each profile caches the same public catalogues, which are large: one copy that knows the model is enough. */
  readonly #loaded = new Map<string, { path: string; content: unknown }>();

  constructor(home: Home) {
    this.#home = home;
  }

  complete(profile: Profile, route: ConfiguredRoute): ConfiguredRoute {
    const catalogue = catalogueName(route.provider);
    const listed = catalogue ? this.#find(profile, modelsDev, [catalogue, "models", route.model]) : undefined;
    const viaOpenRouter = !listed && builtInProvider(route.provider) === "openrouter";
    const routed = viaOpenRouter ? this.#find(profile, openRouter, [route.model]) : undefined;
    const windows = [
      [route.windowSource, route.window],
      [probed, route.window ?? probedWindow(profile.dir, route, this.problems)],
      [modelsDev, positiveInteger(valueAt(listed, "limit", "context"))],
      [openRouter, positiveInteger(valueAt(routed, "context_length"))],
    ] as const;
    const [windowSource, window] = windows.find(([, size]) => size) ?? [null, null];
    const price =
      priceOf(valueAt(listed, "cost", "input"), valueAt(listed, "cost", "output"), 1) ??
      priceOf(valueAt(routed, "pricing", "prompt"), valueAt(routed, "pricing", "completion"), 1e6);
    return { ...route, window, windowSource, price };
  }

  #find(profile: Profile, file: string, keys: string[]): unknown {
    let found = valueAt(this.#loaded.get(file)?.content, ...keys);
    for (const path of new Set([join(profile.dir, file), join(this.#home.root, file)])) {
      if (found || this.#loaded.get(file)?.path === path) continue;
      const { text, problem } = optionalJsonText(path, cacheBytes);
      if (problem) this.problems.set(path, problem);
      if (!text.includes(JSON.stringify(keys.at(-1)))) continue;
      const content = parseJson(text);
      this.#loaded.set(file, { path, content });
      found = valueAt(content, ...keys);
    }
    return found;
  }
}
