import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { parse as parseEnv } from "dotenv";
import { isScalar, visit } from "yaml";
import { optionalJsonText } from "../../system/files/json-file.ts";
import { optionalText } from "../../system/files/text-file.ts";
import { type RepeatedKey, repeatedKeysIn, type YamlFile } from "../../system/files/yaml-file.ts";
import { isObject, type JsonObject, parseObject, valueAt } from "../../system/json.ts";
import { Problem } from "../../system/problem.ts";
import { fileProblemText, skippedInputText } from "../../text/catalog.ts";
import type { Profile } from "../home.ts";
import { type BuildTraits, traitsOf } from "./build-traits.ts";
import { readConfigFile } from "./config-file.ts";

export const smallFileBytes = 4 * 1024 * 1024;

/** A profile's settings as saved. It holds secrets, so none of it may be shown as it is. */
export interface ProfileFiles {
  settings: JsonObject;
  env: Record<string, string>;
  envText: string;
  auth: JsonObject;
  /** The root's auth.json, which a named profile falls back on. Null for the root itself. */
  rootAuthPath: string | null;
  traits: BuildTraits;
  /** Why config.yaml could not be read. */
  problem: Problem | null;
  /** Why .env could not be read. */
  envProblem: Problem | null;
  authProblem: Problem | null;
  repeatedKeys: RepeatedKey[];
  /** When config.yaml was last saved; null if there is none. */
  changedAt: number | null;
}

/** YAML reads the model id `4.10` as the number 4.1. */
export function withModelIdsAsWritten({ document, value }: YamlFile): unknown {
  let changed = false;
  visit(document, {
    Pair(_, { key, value: id }): void {
      if (!isScalar(key) || !isScalar(id) || typeof id.value !== "number") return;
      if (!["default", "model", "name", "default_model"].includes(String(key.value))) return;
      id.value = id.source;
      changed = true;
    },
  });
  return changed ? document.toJS() : value;
}

function readSettings(
  path: string,
  { parser }: BuildTraits,
): Pick<ProfileFiles, "settings" | "problem" | "repeatedKeys" | "changedAt"> {
  const absent = { settings: {}, problem: null, repeatedKeys: [], changedAt: null };
  if (!existsSync(path)) return absent;
  try {
    const file = readConfigFile(path, parser);
    const settings = withModelIdsAsWritten(file) ?? {};
    if (!isObject(settings)) throw new Problem("usage", "bad_config", skippedInputText.notSettings({ path }));
    return { settings, problem: null, repeatedKeys: repeatedKeysIn(file), changedAt: statSync(path).mtimeMs };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { ...absent, problem: error };
  }
}

/** Reads them as the profile's own build of Hermes does. Without `traits`, its store is opened to learn which that is. */
export function readProfileFiles(profile: Profile, traits: BuildTraits = traitsOf(profile)): ProfileFiles {
  const envPath = join(profile.dir, ".env");
  const envText = optionalText(envPath, smallFileBytes);
  const auth = optionalJsonText(join(profile.dir, "auth.json"), smallFileBytes);
  return {
    ...readSettings(join(profile.dir, "config.yaml"), traits),
    traits,
    envText,
    env: parseEnv(envText),
    envProblem: envText.includes("\0")
      ? new Problem("usage", "not_utf8", fileProblemText.notUtf8({ path: envPath }))
      : null,
    auth: parseObject(auth.text),
    rootAuthPath: profile.name === "default" ? null : join(profile.dir, "../../auth.json"),
    authProblem: auth.problem,
  };
}

export interface SignIn {
  /** The auth.json that holds it, as seen from the profile's folder. */
  file: string;
  pool: JsonObject[];
  /** Its entry under `providers`. */
  state: unknown;
}

/** What auth.json holds for a provider. A named profile that has nothing for it borrows the root's. */
export function signInFor({ auth, rootAuthPath }: ProfileFiles, id: string): SignIn | null {
  const within = (store: JsonObject, file: string): SignIn | null => {
    const pool = [valueAt(store, "credential_pool", id)].flat().filter(isObject);
    const state = valueAt(store, "providers", id);
    return pool.length > 0 || state ? { file, pool, state } : null;
  };
  const own = within(auth, "auth.json");
  if (own || !rootAuthPath) return own;
  return within(parseObject(optionalJsonText(rootAuthPath, smallFileBytes).text), "../../auth.json");
}

/** Hermes takes a whole number, quoted or not, and ignores `256K`. */
export function positiveInteger(value: unknown): number | null {
  const number = typeof value === "string" ? Number(value.replaceAll("_", "")) : value;
  return typeof number === "number" && Number.isInteger(number) && number > 0 ? number : null;
}
