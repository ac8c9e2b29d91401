import { createWriteStream, mkdirSync, readdirSync, readFileSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { ZipFile } from "yazl";
import manifest from "../../package.json" with { type: "json" };
import type { Runtime } from "./runtime.ts";

const root = join(import.meta.dirname, "../..");

const systems: Partial<Record<NodeJS.Platform, { name: string; node: string; launchers: string[] }>> = {
  linux: { name: "linux", node: "node", launchers: ["hermes-fix"] },
  darwin: { name: "macos", node: "node", launchers: ["hermes-fix", "hermes-fix.command"] },
  win32: { name: "windows", node: "node.exe", launchers: ["hermes-fix.cmd"] },
};

/** Dependencies that only an install script uses. */
const buildTools = ["node-addon-api", "napi-macros"];

/** Paths from the project's root, with forward slashes. */
function filesAt(path: string): string[] {
  if (!statSync(join(root, path)).isDirectory()) return [path];
  return readdirSync(join(root, path)).flatMap((name) => filesAt(`${path}/${name}`));
}

function withDependencies(name: string): string[] {
  const { dependencies = {} } = JSON.parse(readFileSync(join(root, "node_modules", name, "package.json"), "utf8"));
  const needed = Object.keys(dependencies).filter((each) => !buildTools.includes(each));
  return [name, ...needed.flatMap(withDependencies)];
}

/** The modules that the bundle leaves out: their code and licences, and the binaries for this Node alone. */
function nativeModuleFiles({ platform, arch }: Runtime): string[] {
  const driver = "better-sqlite3";
  const prebuilt = new RegExp(`/prebuilds/${platform}-(\\w+\\+)?${arch}\\b.*\\.node$`);
  const isCode = (path: string): boolean => /(\.c?js|\/package\.json)$/.test(path) && !/\/(test|deps)\//.test(path);
  const files = [...new Set([driver, "classic-level"].flatMap(withDependencies))]
    .flatMap((name) => filesAt(`node_modules/${name}`))
    .filter((path) => prebuilt.test(path) || isCode(path) || /\/licen[cs]e[^/]*$/i.test(path));
  if (!files.some((path) => prebuilt.test(path) && path.includes(`/${driver}/`)))
    throw new Error(`${driver} has no binary for ${platform} on ${arch}.`);
  return files;
}

/** Zips a bundle, named by its folder under the project's root, with this Node. Returns the path of the zip. */
export async function writeZip(bundle: string, runtime: Runtime, folder: string): Promise<string> {
  const system = systems[runtime.platform];
  if (!system) throw new Error(`hermes-fix does not run on ${runtime.platform}.`);
  const name = `hermes-fix-${manifest.version}-${system.name}-${runtime.arch}`;
  const app = ["package.json", "README.md", "LICENSE", ...manifest.files].filter(
    (path) => !["dist", "launchers"].includes(path),
  );

  const zip = new ZipFile();
  // Modes are stated, not read: a checkout may have lost them, or have been made under a strict umask.
  const add = (source: string, path: string, mode = 0o644): void =>
    zip.addFile(source, `${name}/${path}`, { mode: 0o100000 | mode });
  for (const launcher of system.launchers) add(join(root, "launchers/portable", launcher), launcher, 0o755);
  add(join(root, "launchers/portable/README.txt"), "README.txt");
  add(runtime.executable, `node/${system.node}`, 0o755);
  add(runtime.licence, "node/LICENSE");
  for (const path of [...app.flatMap(filesAt), ...nativeModuleFiles(runtime)]) add(join(root, path), `app/${path}`);
  for (const path of filesAt(bundle)) add(join(root, path), `app/dist${path.slice(bundle.length)}`);
  zip.end();

  const path = join(folder, `${name}.zip`);
  mkdirSync(folder, { recursive: true });
  await pipeline(zip.outputStream, createWriteStream(`${path}.part`));
  renameSync(`${path}.part`, path);
  return path;
}
