import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import fs from "fs-extra";
import { lock } from "proper-lockfile";
import which from "which";
import { builds, officialBuild } from "./builds.ts";

const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "hermes-fix");
const onWindows = process.platform === "win32";

/** Fills a folder of the cache once, however many runs ask for it together. One that was cut short is made again. */
async function cached(name, fill) {
  const dir = join(cache, name);
  const finished = join(dir, "installed");
  if (existsSync(finished)) return dir;
  await fs.ensureDir(cache);
  const release = await lock(dir, { realpath: false, stale: 60_000, retries: { retries: 1800, factor: 1 } });
  try {
    if (!existsSync(finished)) {
      console.log(`Installing ${dir}`);
      await fs.remove(dir);
      await fill(dir);
      await fs.ensureFile(finished);
    }
  } finally {
    await release();
  }
  return dir;
}

async function findPython(versions) {
  const test = "import sys, ensurepip; sys.exit('%d.%d' % sys.version_info[:2] not in sys.argv)";
  for (const python of ["python3", ...versions.map((version) => `python${version}`), "python"]) {
    if (!(await execa(python, ["-c", test, ...versions], { reject: false })).failed) return python;
  }
  if (!(await which("micromamba", { nothrow: true }))) {
    throw new Error(`neither Python ${versions.join(" or ")} with venv nor micromamba is on PATH`);
  }
  const prefix = await cached(
    `python-${versions[0]}`,
    (dir) =>
      execa`micromamba create --yes --quiet --prefix ${dir} --override-channels --channel conda-forge python=${versions[0]}`,
  );
  return join(prefix, onWindows ? "python.exe" : "bin/python");
}

const commandsOf = (venv) => join(venv, onWindows ? "Scripts" : "bin");

async function install(venv, { name, release, sha256, pythons }) {
  await execa(await findPython(pythons), ["-m", "venv", venv]);
  const python = join(commandsOf(venv), "python");
  // pip compiles what it installs, so no test pays for the bytecode.
  const pip = (...args) => execa(python, ["-m", "pip", "install", "--quiet", "--compile", ...args]);
  const requirement = `${name}==${release}`;
  if (sha256) {
    const pin = join(venv, "pin.txt");
    await fs.writeFile(pin, `${requirement} --hash=sha256:${sha256}\n`);
    await pip("--no-deps", "--require-hashes", "--only-binary", ":all:", "--requirement", pin);
  }
  // Where the pinned wheel is already in place, this adds only what it depends on.
  await pip(requirement);
  const { stdout: packages } = await execa(python, ["-c", "import sysconfig; print(sysconfig.get_path('purelib'))"]);
  await fs.copy(join(import.meta.dirname, "loopback_only.py"), join(packages, "loopback_only.py"));
  await fs.writeFile(join(packages, "loopback_only.pth"), "import loopback_only\n");
}

/** Installs a real Hermes into a cached venv, once, and returns the folder of its commands. */
export async function installHermes(version = officialBuild) {
  const build = builds[version];
  return commandsOf(await cached(`${build.name}-${build.release}`, (venv) => install(venv, build)));
}

/** Installs the optional library that Hermes' Telegram adapter needs, once, and returns a folder for PYTHONPATH. */
export async function installTelegramLibrary() {
  const release = "22.6";
  const dir = await cached(`python-telegram-bot-${release}`, async (venv) => {
    await execa(await findPython(builds[officialBuild].pythons), ["-m", "venv", venv]);
    // It is pure Python, and every build already has what it depends on.
    const options = ["--quiet", "--no-deps", "--target", join(venv, "library")];
    await execa(join(commandsOf(venv), "python"), [
      "-m",
      "pip",
      "install",
      ...options,
      `python-telegram-bot==${release}`,
    ]);
  });
  return join(dir, "library");
}
