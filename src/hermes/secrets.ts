import { join } from "node:path";
import { unescape as percentDecoded } from "node:querystring";
import { optionalText } from "../system/files/text-file.ts";
import { redact } from "../system/redact.ts";
import {
  secretsInBrokenYaml,
  secretsInEnvText,
  secretsInTree,
  variablesHoldingSecrets,
} from "./config/kept-secrets.ts";
import { type ProfileFiles, readProfileFiles, smallFileBytes } from "./config/profile-files.ts";
import { fallbackChain, primaryRoute } from "./config/routes.ts";
import type { Home, Profile } from "./home.ts";

const shortestSecret = 6;
/** What people put in `api_key` for a local server that wants none, and what stands for a secret kept elsewhere. */
const placeholder = /^(?:hermes|ollama|lm-?studio|no-key(?:-required)?|not-needed|dummy|\$\{.*\})$/i;

function secretsOf(profile: Profile, files: ProfileFiles): string[] {
  const { settings, env, envText, auth, problem } = files;
  const inSettings = secretsInTree(settings);
  const routes = [primaryRoute(files), ...fallbackChain(files).routes];
  // A variable of any name may choose the model or the provider.
  const routeNames = new Set(routes.flatMap((route) => [route?.model, route?.provider]));
  return [
    ...inSettings,
    ...variablesHoldingSecrets(settings, inSettings).map((name) => env[name] ?? ""),
    ...[...secretsInTree(env, true), ...secretsInEnvText(envText)].filter((value) => !routeNames.has(value)),
    ...secretsInTree(auth, true),
    ...(problem ? secretsInBrokenYaml(optionalText(join(profile.dir, "config.yaml"), smallFileBytes)) : []),
  ];
}

/** An error may quote a value from inside a URL or a JSON body. */
const spellingsOf = (value: string): string[] => [
  value,
  percentDecoded(value),
  JSON.stringify(value).slice(1, -1),
  new URLSearchParams({ v: value }).toString().slice(2),
];

type FilesOf = (profile: Profile) => ProfileFiles;

/** The credentials in every profile's config.yaml, .env and auth.json. */
export function secretValues(home: Home, filesOf: FilesOf = readProfileFiles): string[] {
  const values = home.profiles.flatMap((profile) => secretsOf(profile, filesOf(profile))).map((value) => value.trim());
  const names = new Set(home.profiles.map(({ name }) => name));
  const secrets = [...new Set(values)].filter(
    (value) => value.length >= shortestSecret && !placeholder.test(value) && !names.has(value),
  );
  return [...new Set(secrets.flatMap(spellingsOf))];
}

/** Removes the home's own secrets from a text, and anything else that looks like one. Files are read on first use. */
export function redactorFor(home: Home, filesOf?: FilesOf): (text: string) => Promise<string> {
  let secrets: string[] | undefined;
  return async (text) => {
    secrets ??= secretValues(home, filesOf);
    return redact(text, secrets);
  };
}
