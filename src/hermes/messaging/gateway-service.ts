import { readdirSync } from "node:fs";
import { join } from "node:path";
import { optionalText } from "../../system/files/text-file.ts";
import { ifReadable } from "../../system/problem.ts";
import type { RunningProcess } from "../../system/processes.ts";
import type { Home, Profile } from "../home.ts";

/**
 * What keeps a gateway running. `service`: one of the user's that Hermes installed. `system_service`: the same, but
 * only an administrator controls it. `supervisor`: a program that Hermes does not control. `nothing`: it was run by hand.
 */
export type Keeper = "service" | "system_service" | "supervisor" | "nothing";

const largestDefinition = 64 * 1024;
const namesIn = (folder: string): string[] => ifReadable(() => readdirSync(folder)) ?? [];

/** By the home that it names: builds differ in how they name the service itself. */
function definesService(folder: string, { dir }: Profile): boolean {
  return namesIn(folder)
    .filter((name) => /^(hermes-gateway.*\.service|ai\.hermes\.gateway.*\.plist)$/.test(name))
    .map((name) => optionalText(join(folder, name), largestDefinition))
    .some((text) => text.includes(`HERMES_HOME=${dir}"`) || text.includes(`<string>${dir}</string>`));
}

function hasOwnService({ platform: { system, env, userHome } }: Home, owner: Profile): boolean {
  if (system === "windows") return namesIn(join(owner.dir, "gateway-service")).some((name) => name.endsWith(".cmd"));
  if (system === "macos") return definesService(join(userHome, "Library", "LaunchAgents"), owner);
  const configs = [env.XDG_CONFIG_HOME || [], join(userHome, ".config")].flat();
  return configs.some((config) => definesService(join(config, "systemd", "user"), owner));
}

const supervisorVariables = [
  ...["HERMES_GATEWAY_EXTERNAL_SUPERVISOR", "HERMES_S6_SUPERVISED_CHILD"],
  ...["SUPERVISOR_ENABLED", "pm_id"],
];

/** Reads files only. Where there is no service, `hermes gateway start` fails, or installs one. */
export function keeperOf(home: Home, owner: Profile, running: RunningProcess): Keeper {
  if (hasOwnService(home, owner)) return "service";
  if (home.platform.system === "linux" && definesService("/etc/systemd/system", owner)) return "system_service";
  const env = running.env() ?? {};
  const isSupervised =
    running.pid === 1 ||
    running.command.includes("--external-supervisor") ||
    env.SYSTEMD_EXEC_PID === String(running.pid) ||
    supervisorVariables.some((name) => env[name]);
  return isSupervised ? "supervisor" : "nothing";
}
