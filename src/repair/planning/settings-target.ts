import { isDeepStrictEqual } from "node:util";
import { minimumWindow } from "../../hermes/config/compression-trigger.ts";
import { ConfigText, type SettingEdit } from "../../hermes/config/config-text.ts";
import { secretName } from "../../hermes/config/kept-secrets.ts";
import { proposedRoute } from "../../hermes/config/lone-route.ts";
import type { ModelCaches } from "../../hermes/config/model-caches.ts";
import { type ProfileFiles, readProfileFiles } from "../../hermes/config/profile-files.ts";
import { type Config, readConfig } from "../../hermes/config/read-config.ts";
import { type ConfiguredRoute, fallbackChain } from "../../hermes/config/routes.ts";
import type { Profile } from "../../hermes/home.ts";
import { type DataPath, pathsOverlap } from "../../system/data-path.ts";
import { isObject } from "../../system/json.ts";
import { sha256 } from "../../system/sha256.ts";
import { bareUrl } from "../../system/url-secrets.ts";
import { settingsText } from "../../text/catalog.ts";
import type { Message } from "../../text/message.ts";
import type { PlannedSettings, Target } from "../plan.ts";
import type { Draft } from "../settings-drafts.ts";

export interface SettingsTarget {
  target: Target;
  draft: Draft;
  /** As it will be. The primary's window is the smaller of what is set and what is known of the model. */
  config: Config;
  cautions: Message[];
}

const holdsSecret = (name: string): boolean => secretName.test(name) || /headers$|^api$/.test(name);

/** A value as the plan may show and store it. */
function shown(name: string, value: unknown): string {
  if ((value ?? "") === "") return "-";
  if (holdsSecret(name)) return "[redacted]";
  if (Array.isArray(value)) return `[${value.map((each) => shown(name, each)).join(", ")}]`;
  if (!isObject(value)) return /url$|_base$/i.test(name) ? bareUrl(String(value)) : String(value);
  const pairs = Object.entries(value).map(([key, each]) => `${key}: ${shown(key, each)}`);
  return `{${pairs.join(", ")}}`;
}

function routesTouched(paths: DataPath[], before: ProfileFiles, after: ProfileFiles): PlannedSettings["routes"] {
  const touches = (...section: DataPath): boolean => paths.some((path) => pathsOverlap(path, section));
  const earlier = fallbackChain(before).entries;
  const fallbacks = fallbackChain(after).entries.flatMap((entry, index) =>
    earlier.some((each) => isDeepStrictEqual(each, entry)) ? [] : [{ role: "fallback" as const, index }],
  );
  return [
    ...(touches("model") || touches("base_url") ? [{ role: "primary" as const, index: 0 }] : []),
    ...fallbacks,
    ...(touches("auxiliary", "compression") ? [{ role: "summariser" as const, index: 0 }] : []),
  ];
}

/** The route with the window that its model really has, where Hermes has cached that, whatever config.yaml claims. */
export function withKnownWindow(caches: ModelCaches, profile: Profile, route: ConfiguredRoute): ConfiguredRoute {
  const known = caches.complete(profile, { ...route, window: null, windowSource: null });
  return known.window && known.window < (route.window ?? Infinity) ? known : { ...route, price: known.price };
}

function windowCautions(profile: string, written: ConfiguredRoute, { model, window }: ConfiguredRoute): Message[] {
  if (!window) return [];
  if (window < minimumWindow) return [settingsText.belowMinimum({ model, window, minimum: minimumWindow })];
  const claimed = written.window ?? 0;
  return claimed > window ? [settingsText.windowOverstated({ profile, model, window, claimed })] : [];
}

/** Reads files only. Null if the file already says so. Throws where an edit cannot be made alone, or would leak a key. */
export function planSettingsOf(profile: Profile, edits: SettingEdit[], caches: ModelCaches): SettingsTarget | null {
  const before = ConfigText.of(profile);
  const after = edits.reduce((config, edit) => config.with(edit), before);
  const changed = edits.map(({ path }) => path).filter((path) => !before.agreesWith(after, path));
  if (changed.length === 0) return null;
  before.assertWritable();
  // `model: ID` becomes a section as a whole.
  const paths =
    typeof before.at(["model"]) === "string" && changed.some(([key]) => key === "model")
      ? [["model"], ...changed.filter(([key]) => key !== "model")]
      : changed;
  const files = readProfileFiles(profile);
  const filesAfter = { ...files, settings: after.settings };
  const routes = routesTouched(paths, files, filesAfter);
  const cautions = routes.flatMap(({ role, index }) => {
    const { route } = proposedRoute(files, after.settings, role, index);
    return route ? windowCautions(profile.name, route, withKnownWindow(caches, profile, route)) : [];
  });
  const described = paths.map((path) => {
    const name = String(path.findLast((key) => holdsSecret(String(key))) ?? path.at(-1));
    return { path, from: shown(name, before.at(path)), to: shown(name, after.at(path)) };
  });
  if (paths.some((path) => holdsSecret(String(path.at(-1))) && before.at(path)))
    cautions.push(settingsText.keyLeft({ profile: profile.name }));
  const config = readConfig(profile, filesAfter);
  const { name } = profile;
  return {
    target: {
      key: `settings-${name}`,
      profile: name,
      handle: name,
      memberId: name,
      conversation: { kind: "profile" },
      verdict: "unverified",
      action: "configure",
      rotation: null,
      session: null,
      lastMessageId: 0,
      context: { tokens: null, window: null, trigger: null },
      roomHandover: null,
      settings: { edits: described, routes, digests: { before: sha256(before.text), after: sha256(after.text) } },
    },
    draft: { before, after },
    config: { ...config, primary: config.primary && withKnownWindow(caches, profile, config.primary) },
    cautions,
  };
}
