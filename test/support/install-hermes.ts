import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import fs from "fs-extra";

const hermesRelease = "0.19.0";

async function findPython() {
  for (const python of ["python3", "python3.13", "python3.12", "python3.11", "python"]) {
    const test = "import sys, ensurepip; sys.exit(not (3, 11) <= sys.version_info < (3, 14))";
    if (!(await execa(python, ["-c", test], { reject: false })).failed) return python;
  }
  throw new Error("no Python 3.11, 3.12 or 3.13 with venv is on PATH");
}

/** Installs the real Hermes into a cached venv, once, and returns the folder of its commands. */
export async function installHermes() {
  const venv = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "hermes-fix", `hermes-${hermesRelease}`);
  const bin = join(venv, process.platform === "win32" ? "Scripts" : "bin");
  const finished = join(venv, "installed");
  if (!existsSync(finished)) {
    console.log(`Installing hermes-agent ${hermesRelease} into ${venv}`);
    await execa(await findPython(), ["-m", "venv", "--clear", venv]);
    await execa(join(bin, "python"), ["-m", "pip", "install", "--quiet", `hermes-agent==${hermesRelease}`]);
    await fs.ensureFile(finished);
  }
  return bin;
}
