import assert from "node:assert/strict";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { execa } from "execa";
import fs from "fs-extra";
import { writeSampleStorage } from "../support/sample-storage.ts";

// Installs the package as a user would, and runs it far from the checkout.
//   --ignore-scripts  with install scripts off
//   --git             also from this checkout's git URL, with `npm install` and `npx`
//   --portable        instead of all that, the zip of `npm run portable`, with no Node on PATH

const { values: flags } = parseArgs({
  options: {
    "ignore-scripts": { type: "boolean" },
    git: { type: "boolean" },
    portable: { type: "boolean" },
  },
});
const project = join(import.meta.dirname, "../..");
const dir = fs.mkdtempSync(join(tmpdir(), "hermes-fix-package-"));
// Without the checkout's own tools, and without what `npm run` tells its children about the checkout.
const path = process.env.PATH.split(delimiter).filter((entry) => !entry.includes("node_modules"));
const inherited = Object.entries(process.env).filter(([name]) => !/^npm_/.test(name));
const baseEnv = { ...Object.fromEntries(inherited), PATH: path.join(delimiter) };
const run = execa({ cwd: dir, env: baseEnv, extendEnv: false, stdin: "ignore" });

const isWindows = process.platform === "win32";

async function tryOut(how, [file, ...words], { withDashboard = true, env = {} } = {}) {
  const start = (...args) =>
    run(file, [...words, ...args, "--json", "--backup-dir", join(dir, "runs")], {
      reject: false,
      env: { ...baseEnv, ...env },
    });
  const demo = JSON.parse((await start("demo", "--yes")).stdout);
  assert.equal(demo.outcome, "unverified");
  assert.equal(demo.members[0].rotated, true);

  const places = ["--home", join(demo.folder, "../../home"), "--desktop-data", join(dir, "Hermes")];
  const check = JSON.parse((await start("check", ...places)).stdout);
  assert.equal(check.rooms[0].members.length, 5);
  // A finding here would mean that LevelDB's binary did not load.
  assert.deepEqual([check.findings, check.rooms[0].findings], [[], []]);

  const options = { reject: false, env: { ...baseEnv, ...env } };
  const demoRuns = ["--backup-dir", join(demo.folder, "../..")];
  const refusal = await run(file, [...words, "rollback", "nonesuch", "--yes", ...places, ...demoRuns], options);
  const [, history] = /`(.*)`/.exec(refusal.stderr);
  assert.ok((await run(history, { ...options, shell: true })).stdout.includes(demo.run), history);

  if (withDashboard) {
    const dashboard = start("dashboard", ...places);
    const [line] = await once(createInterface({ input: dashboard.stdout }), "line");
    const statuses = await Promise.all(
      ["", "main.js", "view.json"].map(async (file) => (await fetch(JSON.parse(line).url + file)).status),
    );
    dashboard.kill();
    await dashboard;
    assert.deepEqual(statuses, [200, 200, 200]);
  }
  console.log(`ok: ${how}, on Node ${(await run`node --version`).stdout}`);
}

async function tryPortable() {
  const built = await execa("npm", ["run", "--silent", "portable"], { cwd: project });
  const zip = built.stdout.trim();
  const place = join(dir, "我的 下載 (1)");
  await fs.ensureDir(place);
  const system32 = join(process.env.SystemRoot ?? "", "System32");
  // From inside the folder, as Windows' tar garbles arguments that are not in the system's code page.
  await (isWindows
    ? execa(join(system32, "tar"), ["-xf", zip], { cwd: place })
    : run("unzip", ["-q", zip, "-d", place]));
  const folder = join(place, basename(zip, ".zip"));
  assert.match(await fs.readFile(join(folder, "node/LICENSE"), "utf8"), /^Node\.js is licensed/);
  const PATH = { win32: system32, darwin: "/usr/bin:/bin:/usr/sbin" }[process.platform] ?? join(dir, "nothing");
  await tryOut("the portable zip", [join(folder, isWindows ? "hermes-fix.cmd" : "hermes-fix")], { env: { PATH } });
}

async function tryInstalls() {
  await execa("npm", ["pack", "--pack-destination", dir], { cwd: project });
  const tarball = fs.readdirSync(dir).find((name) => name.endsWith(".tgz"));
  const prefix = join(dir, "global");
  await run("npm", [
    "install",
    "--global",
    "--prefix",
    prefix,
    ...(flags["ignore-scripts"] ? ["--ignore-scripts"] : []),
    join(dir, tarball),
  ]);
  await tryOut("the tarball, with npm install --global", [join(prefix, isWindows ? "" : "bin", "hermes-fix")]);

  const launcher = isWindows
    ? "node_modules/hermes-fix/launchers/hermes-fix.cmd"
    : "lib/node_modules/hermes-fix/launchers/hermes-fix.command";
  assert.match((await run(join(prefix, launcher), ["--version"])).stdout, /^\d+\.\d+\.\d+/m);

  if (flags.git) {
    const url = `git+${pathToFileURL(project)}`;
    await fs.writeJson(join(dir, "package.json"), {});
    await tryOut("the git URL, with npx", ["npx", "--yes", "--allow-git=all", "--cache", join(dir, "cache"), url], {
      withDashboard: false,
    });
    await run("npm", ["install", "--allow-git=all", url]);
    await tryOut("the git URL, with npm install", [join(dir, "node_modules/.bin/hermes-fix")]);
  }
}

try {
  await writeSampleStorage(join(dir, "Hermes"), []);
  await (flags.portable ? tryPortable() : tryInstalls());
} finally {
  await fs.remove(dir);
}
