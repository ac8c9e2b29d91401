import { readConfig } from "../hermes/config/read-config.ts";
import type { Home, Profile } from "../hermes/home.ts";
import { requireProfile } from "../hermes/home.ts";
import type { ProbeResult } from "../repair/probe.ts";

export { type ProbeResult, probe } from "../repair/probe.ts";

/** The profile to probe, and the route that should answer. Reads files only. */
export function planProbe(home: Home, name: string): { profile: Profile; config: ProbeResult["config"] } {
  const profile = requireProfile(home, name.toLowerCase());
  const { primary, problem } = readConfig(profile);
  if (problem) throw problem;
  const config = primary && { provider: primary.provider, model: primary.model };
  return { profile, config };
}
