import { existsSync, readFileSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import which from "which";
import { optionalJsonText } from "../../system/files/json-file.ts";
import { expandPath } from "../../system/folders.ts";
import { parseJson, parseObject, valueAt } from "../../system/json.ts";
import { ifReadable, Problem } from "../../system/problem.ts";
import { hermesCallText } from "../../text/catalog.ts";
import { withScriptDecoded } from "../command-lines.ts";
import { bytecodeFolder, launcherFolders } from "../folders.ts";
import type { Home, Profile } from "../home.ts";
import { withSettingsGuard } from "./settings-guard.ts";

type Command = [string, ...string[]];

/** Windows refuses `stat` on an app execution alias, and so `which` misses it. It can be read as a link. */
const aliasTarget = (path: string): string | null => ifReadable(() => resolve(dirname(path), readlinkSync(path)));

/** The path of the `hermes` command, or null where none is installed. Starts nothing. */
export function findLauncher(home: Home, given: string | undefined): string | null {
  const { platform } = home;
  const path = [platform.env.PATH ?? "", ...launcherFolders(home.root, platform)].join(delimiter);
  const name = given === undefined ? "hermes" : expandPath(given, platform);
  const aliases = (): string[] =>
    path.split(delimiter).map((folder) => resolve(folder, name.replace(/(\.exe)?$/i, ".exe")));
  const found =
    which.sync(name, { nothrow: true, path }) ?? (platform.system === "windows" && aliases().find(aliasTarget));
  if (!found && given !== undefined)
    throw new Problem("usage", "bad_hermes", hermesCallText.notACommand({ path: given }));
  return found ? resolve(found) : null;
}

export function hermesEnvironment(home: Home, profile: Profile): NodeJS.ProcessEnv {
  return { ...home.platform.env, HERMES_HOME: profile.dir, PYTHONUTF8: "1", PYTHONIOENCODING: "utf-8" };
}

const stdioModule = "tui_gateway.entry";
const runtimeFlag = "--print-runtime-command";
const largestLauncher = 1024 * 1024;
const mostShims = 4;

// With `sys.argv` left alone, a Hermes that restarts in another Python runs our whole script again, guard included.
const runBackend = `runpy.run_module('${stdioModule}', run_name='__main__')`;

const throughPython = (python: string): Command => [python, "-u", "-P", "-c", `import runpy; ${runBackend}`];

function venvCommand(binFolder: string): Command | undefined {
  if (!existsSync(join(binFolder, "..", "pyvenv.cfg"))) return undefined;
  const python = ["python", "python.exe"].map((name) => join(binFolder, name)).find(existsSync);
  return python ? throughPython(python) : undefined;
}

// The bundled Python knows of no packages. Only `addsitedir` reads their .pth files, and the variables are for workers.
const bundleScript = [
  "import os, runpy, site, sys",
  "roots = [sys.argv.pop(1), sys.argv.pop(1)]",
  "sys.path[:0] = roots",
  "site.addsitedir(roots[1])",
  "os.environ.pop('PYTHONHOME', None)",
  "os.environ.update(PYTHONPATH=os.pathsep.join(roots), PYTHONPYCACHEPREFIX=sys.pycache_prefix)",
  runBackend,
].join("; ");

/** The bundled Desktop's launcher runs only the command line, so its Python is started as its manifest describes. */
function bundleCommand(binFolder: string, { platform }: Home): Command | undefined {
  const payload = dirname(binFolder);
  const { runtime } = parseObject(optionalJsonText(join(payload, "manifest.json"), largestLauncher).text);
  const [python, code, packages] = ["storePython", "repoDir", "sitePackages"]
    .map((key) => valueAt(runtime, key))
    .map((path) => (typeof path === "string" ? path : undefined));
  // Code outside the payload is Nix's, which needs variables that only its own wrapper sets.
  if (!python || !code || !packages || isAbsolute(code) || !existsSync(resolve(payload, python))) return undefined;
  const flags = ["-I", "-u", "-X", "utf8", "-X", `pycache_prefix=${bytecodeFolder(platform)}`];
  return [resolve(payload, python), ...flags, "-c", bundleScript, resolve(payload, code), resolve(payload, packages)];
}

/** `managed`: only the launcher knows which of its environments is current, so it has to be asked. */
function commandBehind(launcher: string, home: Home, shims = 0): Command | "managed" | undefined {
  const file = ifReadable(() => realpathSync(launcher)) ?? aliasTarget(launcher) ?? launcher;
  const beside = bundleCommand(dirname(file), home) ?? venvCommand(dirname(file));
  if (beside) return beside;
  // A Windows launcher is a program with its script appended, uncompressed.
  const script = ifReadable(() => (statSync(file).size > largestLauncher ? "" : readFileSync(file, "utf8"))) ?? "";
  if (withScriptDecoded(script).includes(runtimeFlag)) return "managed";
  const shimmed = /^exec ["']?([^"'\n]+\/hermes)["' ]/m.exec(script)?.[1];
  if (shimmed)
    return shims < mostShims ? commandBehind(expandPath(shimmed, home.platform), home, shims + 1) : undefined;
  const python = /^#!(?:\S*env )?(.*python[\d.]*)/.exec(script)?.[1];
  return python && (!isAbsolute(python) || existsSync(python)) ? throughPython(python) : undefined;
}

function knownCommand(launcher: string, home: Home): Command | "managed" | undefined {
  return commandBehind(launcher, home) ?? launcherFolders(home.root, home.platform).map(venvCommand).find(Boolean);
}

/** Whether there is a way to start Hermes' stdio backend. Reads files only, so that a plan can depend on it. */
export function canStartChild({ launcher, home }: { launcher: string | null; home: Home }): boolean {
  return launcher !== null && knownCommand(launcher, home) !== undefined;
}

async function askLauncher(
  launcher: string,
  home: Home,
  profile: Profile,
): Promise<{ stdout: string; stderr: string; failed: boolean }> {
  const options = { env: hermesEnvironment(home, profile), reject: false, timeout: 60_000, stdin: "ignore" } as const;
  const { execa } = await import("execa");
  return execa(launcher, [runtimeFlag, "--module", stdioModule], options);
}

const lastWords = (stderr: string): string => stderr.trim().split("\n").at(-1) || runtimeFlag;

/** A managed launcher's last words if it fails, and an empty `detail` if it works. Null for any other install. */
export async function managedFault(launcher: string, home: Home, profile: Profile): Promise<{ detail: string } | null> {
  if (knownCommand(launcher, home) !== "managed") return null;
  const { failed, stderr } = await askLauncher(launcher, home, profile);
  return { detail: failed ? lastWords(stderr) : "" };
}

async function printedCommand(launcher: string, home: Home, profile: Profile): Promise<string[]> {
  const { stdout, stderr, failed } = await askLauncher(launcher, home, profile);
  if (failed) throw new Problem("failed", "hermes_stopped", hermesCallText.childStopped({ detail: lastWords(stderr) }));
  return [parseJson(stdout)].flat().map(String);
}

/** The command line that starts Hermes' stdio backend, unable to write the user's settings. */
export async function stdioCommand(launcher: string, home: Home, profile: Profile): Promise<Command> {
  const known = knownCommand(launcher, home) ?? [];
  const [python, ...args] = known === "managed" ? await printedCommand(launcher, home, profile) : known;
  const script = args.indexOf("-c") + 1;
  if (!python || script === 0) throw new Problem("refused", "no_python", hermesCallText.noPython({ path: launcher }));
  return [python, ...args.with(script, withSettingsGuard(args[script] ?? ""))];
}
