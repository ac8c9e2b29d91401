import { join } from "node:path";
import { optionalText } from "../system/files/text-file.ts";
import { redact } from "../system/redact.ts";
import { type ProfileFiles, readProfileFiles, secretName, smallFileBytes } from "./config/profile-files.ts";
import type { Home, Profile } from "./home.ts";

const shortestSecret = 6;
const deepest = 64;
/** What people put in `api_key` for a local server that wants none. */
const placeholder = /^(?:ollama|lm-?studio|no-key(?:-required)?|not-needed|dummy|\$\{.*\}|\d{1,7})$/i;

/** The strings under any key that names a credential. */
function secretsIn(value: unknown, key = "", depth = 0): string[] {
  if (typeof value === "string") return secretName.test(key) ? [value, value.replace(/^(?:Bearer|Basic) /i, "")] : [];
  if (typeof value !== "object" || value === null || depth > deepest) return [];
  if (Array.isArray(value)) return value.flatMap((inner) => secretsIn(inner, key, depth + 1));
  return Object.entries(value).flatMap(([name, inner]) => secretsIn(inner, name, depth + 1));
}

/** A config that does not parse still holds its keys. */
function secretsInBrokenConfig(profile: Profile): string[] {
  const text = optionalText(join(profile.dir, "config.yaml"), smallFileBytes);
  const pairs = text.matchAll(/\b(\w{1,64})["']?: *["']?([^\s"',{}]+)/g);
  return [...pairs].flatMap(([, key, value]) => secretsIn(value, key));
}

function secretsOf(profile: Profile, { settings, env, auth, problem }: ProfileFiles): string[] {
  // `key_env` can point at a variable of any name, so a long opaque value counts whatever it is called.
  const opaque = Object.entries(env).filter(
    ([name, value]) => !/MODEL/i.test(name) && /^(?=.*\d)[\w+=-]{16,}$/.test(value),
  );
  return [
    ...secretsIn([settings, env, auth]),
    ...opaque.map(([, value]) => value),
    ...(problem ? secretsInBrokenConfig(profile) : []),
  ];
}

type FilesOf = (profile: Profile) => ProfileFiles;

/** The credentials in every profile's config.yaml, .env and auth.json. */
export function secretValues(home: Home, filesOf: FilesOf = readProfileFiles): string[] {
  const values = home.profiles.flatMap((profile) => secretsOf(profile, filesOf(profile))).map((value) => value.trim());
  return [...new Set(values)].filter((value) => value.length >= shortestSecret && !placeholder.test(value));
}

/** Removes the home's own secrets from a text, and anything else that looks like one. Files are read on first use. */
export function redactorFor(home: Home, filesOf?: FilesOf): (text: string) => Promise<string> {
  let secrets: string[] | undefined;
  return async (text) => {
    secrets ??= secretValues(home, filesOf);
    return redact(text, secrets);
  };
}
