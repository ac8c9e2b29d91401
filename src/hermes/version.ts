import { readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { optionalJsonText } from "../system/files/json-file.ts";
import { asText, parseObject } from "../system/json.ts";
import { ifReadable } from "../system/problem.ts";
import { launcherFolders } from "./folders.ts";
import type { Home } from "./home.ts";

const namesIn = (folder: string): string[] => ifReadable(() => readdirSync(folder)) ?? [];

function installedBeside(binFolder: string): string | undefined {
  const lib = join(binFolder, "..", "lib");
  // Windows has no folder for the Python version.
  return [lib, ...namesIn(lib).map((name) => join(lib, name))]
    .flatMap((folder) => namesIn(join(folder, "site-packages")))
    .map((name) => /^hermes_agent\w*-(.+)\.dist-info$/.exec(name)?.[1])
    .find(Boolean);
}

/** The installed version, or else the one that last looked for updates. Starts nothing. */
export function hermesVersion(home: Home, launcher: string | null): string | null {
  const real = launcher && ifReadable(() => realpathSync(launcher));
  const folders = [...(real ? [dirname(real)] : []), ...launcherFolders(home.root, home.platform)];
  const updateCheck = parseObject(optionalJsonText(join(home.root, ".update_check"), 4096).text);
  return folders.map(installedBeside).find(Boolean) ?? asText(updateCheck.ver);
}
