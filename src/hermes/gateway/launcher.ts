import { existsSync, realpathSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { execa } from "execa";
import which from "which";
import { readTextFile } from "../../system/files/text-file.ts";
import { expandPath, launcherFolders } from "../../system/folders.ts";
import { parseJson } from "../../system/json.ts";
import { Problem } from "../../system/problem.ts";
import { gatewayText } from "../../text/catalog.ts";
import type { Home, Profile } from "../home.ts";

/** The path of the `hermes` command, or null where none is installed. Starts nothing. */
export function findLauncher(home: Home, given: string | undefined): string | null {
  const { platform } = home;
  const path = [platform.env.PATH ?? "", ...launcherFolders(home.root, platform)].join(delimiter);
  const found = which.sync(given === undefined ? "hermes" : expandPath(given, platform), { nothrow: true, path });
  if (!found && given !== undefined) throw new Problem("usage", "bad_hermes", gatewayText.notACommand({ path: given }));
  return found && resolve(found);
}

export function hermesEnvironment(home: Home, profile: Profile): NodeJS.ProcessEnv {
  return { ...home.platform.env, HERMES_HOME: profile.dir, PYTHONUTF8: "1", PYTHONIOENCODING: "utf-8" };
}

const stdioModule = "tui_gateway.entry";

function venvPython(binFolder: string): string | undefined {
  if (!existsSync(join(binFolder, "..", "pyvenv.cfg"))) return undefined;
  return ["python", "python.exe"].map((name) => join(binFolder, name)).find(existsSync);
}

/** The Python named by a script's `#!` line, or that of the venv into which an installer's shim leads. */
function pythonBehindScript(launcher: string): string | undefined {
  if (/\.exe$/i.test(launcher)) return undefined;
  const script = readTextFile(launcher, 1024 * 1024);
  const shimmed = /^exec "?([^"\n]+)\/hermes\b/m.exec(script)?.[1];
  return shimmed ? venvPython(shimmed) : /^#!(?:\S*env )?(.*python[\d.]*)/.exec(script)?.[1];
}

/** The command line that starts Hermes' stdio backend. */
export async function stdioCommand(launcher: string, home: Home, profile: Profile): Promise<[string, ...string[]]> {
  let python = venvPython(dirname(realpathSync(launcher)));
  if (!python) {
    // Only a managed install knows this flag, and only it knows which of its environments is current.
    const options = { env: hermesEnvironment(home, profile), reject: false, timeout: 60_000, stdin: "ignore" } as const;
    const { stdout, failed } = await execa(launcher, ["--print-runtime-command", "--module", stdioModule], options);
    const managed = parseJson(stdout);
    if (!failed && Array.isArray(managed) && managed.length > 0) return managed.map(String) as [string, ...string[]];
    python = pythonBehindScript(launcher) ?? launcherFolders(home.root, home.platform).map(venvPython).find(Boolean);
  }
  if (!python) throw new Problem("refused", "no_python", gatewayText.noPython({ path: launcher }));
  return [python, "-u", "-P", "-m", stdioModule];
}
