import { expandPath, localAppData, pathsOf } from "../system/folders.ts";
import type { Platform } from "../system/platform.ts";

// Where Hermes keeps things on each system. These only build names; the callers look at the disk.

/** Best first. HERMES_HOME stands alone: falling back past it would diagnose the wrong install. */
export function homeCandidates(platform: Platform): string[] {
  const { env, system, userHome } = platform;
  const { join } = pathsOf(platform);
  if (env.HERMES_HOME?.trim()) return [expandPath(env.HERMES_HOME, platform)];
  const suffix = env.HERMES_DATA_DIR_SUFFIX ?? "";
  return [
    ...(env.HERMES_DESKTOP_USER_DATA_DIR ? [join(env.HERMES_DESKTOP_USER_DATA_DIR, "hermes-home")] : []),
    ...(system === "windows" ? [join(localAppData(platform), `hermes${suffix}`)] : []),
    join(userHome, `.hermes${suffix}`),
  ];
}

/** Where installers put the `hermes` command; a double-clicked launcher may not have these on its PATH. */
export function launcherFolders(root: string, platform: Platform): string[] {
  const { system, userHome } = platform;
  const { join } = pathsOf(platform);
  if (system === "windows") {
    const aliases = join(localAppData(platform), "Microsoft", "WindowsApps");
    return [join(root, "bin"), join(root, "hermes-agent", "venv", "Scripts"), aliases];
  }
  const applications = system === "macos" ? [join(userHome, "Applications"), "/Applications"] : [];
  return [
    join(userHome, ".local", "bin"),
    join(root, "hermes-agent", "venv", "bin"),
    "/usr/local/bin",
    "/opt/hermes/bin",
    ...applications.map((folder) => join(folder, "Hermes.app/Contents/Resources/agent-payload/bin")),
  ];
}

/** Where a bundled Desktop's Python keeps its bytecode. Writing it into the app would break the app's signature. */
export function bytecodeFolder(platform: Platform): string {
  const { env, system, userHome } = platform;
  const { join } = pathsOf(platform);
  if (env.PYTHONPYCACHEPREFIX) return env.PYTHONPYCACHEPREFIX;
  if (system === "windows") return join(localAppData(platform), "hermes", "pycache");
  return join(env.XDG_CACHE_HOME || join(userHome, ".cache"), "hermes-pycache");
}
