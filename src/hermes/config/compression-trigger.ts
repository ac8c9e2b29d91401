import { asObject, valueAt } from "../../system/json.ts";
import { type ProfileFiles, positiveInteger } from "./profile-files.ts";
import { builtInProvider } from "./providers.ts";
import type { ConfiguredRoute } from "./routes.ts";

/** Hermes refuses to start a model with a smaller window, and never compresses by itself below this size. */
export const minimumWindow = 64_000;

/** The compression settings that hold for the primary model, on the build that the profile runs. */
export interface Compression {
  enabled: boolean;
  threshold: number;
  thresholdTokens: number | null;
  capsFloor: boolean;
}

const isOff = (value: unknown): boolean => /^(false|no|off|0)$/i.test(String(value));

/** The share of the `model_thresholds` key that matches most of the model's id. */
function modelShare({ settings, traits }: ProfileFiles, { provider, model }: ConfiguredRoute): number | undefined {
  if (traits.modelThresholds === "ignored") return undefined;
  const shares = Object.entries(asObject(valueAt(settings, "compression", "model_thresholds")));
  const matches = shares.flatMap(([key, share]) => {
    const [, scope, part = key] = (traits.modelThresholds === "scoped" && /^(.*?):(.*)$/.exec(key)) || [];
    const inScope = scope === undefined || scope.trim().toLowerCase() === provider?.replace(/:.*/, "");
    if (typeof share !== "number" || !inScope || !model.includes(part)) return [];
    return { share, rank: part.length + (scope === undefined ? 0 : 0.5) };
  });
  return matches.sort((a, b) => b.rank - a.rank)[0]?.share;
}

/** Hermes raises the share by itself for the models whose window a Codex subscription caps. */
function codexShare({ settings }: ProfileFiles, { provider, model }: ConfiguredRoute): number {
  const capped = builtInProvider(provider) === "openai-codex" && /(?:^|\/)gpt-5\.[456](?:$|[-.])/i.test(model);
  return capped && !isOff(valueAt(settings, "compression", "codex_gpt55_autoraise")) ? 0.85 : 0;
}

export function compressionOf(files: ProfileFiles, primary: ConfiguredRoute | null): Compression {
  const { traits } = files;
  const written = asObject(files.settings.compression);
  const { threshold_tokens: cap = traits.defaultThresholdTokens } = written;
  const general = Math.max(Number(written.threshold) || 0.5, primary ? codexShare(files, primary) : 0);
  return {
    enabled: !isOff(written.enabled),
    threshold: (primary && modelShare(files, primary)) ?? general,
    thresholdTokens: traits.readsThresholdTokens ? positiveInteger(cap) : null,
    capsFloor: traits.capsFloor,
  };
}

/** The size at which Hermes compresses by itself, for a model with this window. */
export function compressionTrigger(
  { compression, maxOutputTokens }: { compression: Compression; maxOutputTokens: number | null },
  window: number,
): number {
  const share = window < 512_000 ? Math.max(compression.threshold, 0.75) : compression.threshold;
  const input = window > (maxOutputTokens ?? 0) ? window - (maxOutputTokens ?? 0) : window;
  const nearlyFull = Math.floor(input * 0.85);
  const floor = compression.capsFloor ? Math.min(minimumWindow, nearlyFull) : minimumWindow;
  const floored = Math.max(Math.floor(input * share), floor);
  return Math.min(floored < input ? floored : nearlyFull, compression.thresholdTokens ?? window);
}
