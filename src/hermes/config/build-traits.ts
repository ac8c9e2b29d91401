import type { Profile } from "../home.ts";
import { OpenStores } from "../store/open-stores.ts";
import { schemaVersionOf } from "../store/schema.ts";

/** Where builds of Hermes read one config.yaml differently. */
export interface BuildTraits {
  /** From 0.22 the parser is ruamel's, which refuses repeated keys and most tabs; before, it is libyaml. */
  parser: "libyaml" | "ruamel";
  readsMaxTokens: boolean;
  readsThresholdTokens: boolean;
  /** What `compression.threshold_tokens` is when the file leaves it out. */
  defaultThresholdTokens: number | null;
  /** How the keys of `compression.model_thresholds` are read. A scoped one is `provider:part-of-the-model-id`. */
  modelThresholds: "ignored" | "plain" | "scoped";
  /** The trigger's floor of 64,000 tokens gives way at 85% of the window, and not only at the whole of it. */
  capsFloor: boolean;
}

/** The store's schema is 22 in Hermes 0.19.0, 26 in 0.20.6, 30 in 0.21.5 and 31 in 0.22.2. */
export function traitsOfSchema(version: number): BuildTraits {
  return {
    parser: version >= 31 ? "ruamel" : "libyaml",
    readsMaxTokens: version < 30,
    readsThresholdTokens: version > 22,
    defaultThresholdTokens: version === 30 ? 256_000 : null,
    modelThresholds: version >= 30 ? "scoped" : version > 22 ? "plain" : "ignored",
    capsFloor: version >= 30,
  };
}

/** These traits leave no mark of their own in any file, but each build migrates the store that it opens. */
export function traitsOf(profile: Profile, shared?: OpenStores): BuildTraits {
  const stores = shared ?? new OpenStores();
  try {
    return traitsOfSchema(stores.read(profile, schemaVersionOf) ?? 0);
  } finally {
    if (!shared) stores.close();
  }
}
