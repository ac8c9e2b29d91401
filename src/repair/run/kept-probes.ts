import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { KeptProbe } from "../../diagnosis/probed.ts";
import { settingsStamp } from "../../hermes/config/settings-stamp.ts";
import type { Home, Profile } from "../../hermes/home.ts";
import { optionalJsonObject } from "../../system/files/json-file.ts";
import { asText, isObject } from "../../system/json.ts";

// `check` loads this file, so it must stay light. The format is in backups/README.md.

const format = 1;

export const probesFolder = (runsFolder: string): string => join(runsFolder, "probes");
const pathOf = (runsFolder: string, { name }: Profile): string => join(probesFolder(runsFolder), `${name}.json`);

/** The results that were taken with the profile's settings and keys as they are now. A damaged file holds none. */
export function keptProbes(runsFolder: string, home: Home, profile: Profile): KeptProbe[] {
  const file = optionalJsonObject(pathOf(runsFolder, profile));
  if (file.format !== format || file.settings !== settingsStamp(home, profile)) return [];
  return [file.probes].flat().flatMap((probe) => {
    if (!isObject(probe) || typeof probe.at !== "number" || typeof probe.answered !== "boolean") return [];
    const [sessionModel = null, cause = null, error = null] = [probe.sessionModel, probe.cause, probe.error].map(
      asText,
    );
    return { at: probe.at, answered: probe.answered, sessionModel, cause, error };
  });
}

/** Replaces the earlier result for the same route. `probe.error` must be redacted already. */
export function keepProbe(runsFolder: string, home: Home, profile: Profile, probe: KeptProbe): void {
  const path = pathOf(runsFolder, profile);
  const others = keptProbes(runsFolder, home, profile).filter(
    ({ sessionModel }) => sessionModel !== probe.sessionModel,
  );
  const file = { format, settings: settingsStamp(home, profile), probes: [...others, probe] };
  const partial = `${path}.${process.pid}`;
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(partial, JSON.stringify(file, null, 2), { mode: 0o600 });
  renameSync(partial, path);
}
