import { join } from "node:path";
import { execa, execaSync } from "execa";
import fs from "fs-extra";
import { expect, inject, test } from "vitest";
import { sampleRoom } from "../support/sample-room.ts";

const spool = "/var/spool/cron/crontabs";
// As root, a mount namespace is enough; in a user namespace, only root has an account to give.
const unshare = ["--mount", ...(process.getuid?.() === 0 ? [] : ["--map-root-user"])];
const hasCrontab = fs.existsSync(spool) && !execaSync("unshare", [...unshare, "true"], { reject: false }).failed;
const isExpected = process.env.CI === "true" && process.platform === "linux";

test.runIf(hasCrontab || isExpected)("Debian's crontab keeps one job a home, and the user's lines", async () => {
  const box = sampleRoom();
  const scratchSpool = join(box.dir, "spool");
  fs.ensureDirSync(scratchSpool);
  /** Runs a command that sees the scratch folder as the system's crontabs. */
  const apart = (command, options = {}) =>
    execa("unshare", [...unshare, "sh", "-c", `mount --bind "$0" ${spool} && exec "$@"`, scratchSpool, ...command], {
      env: box.env,
      extendEnv: false,
      reject: false,
      ...options,
    });
  const table = async () => (await apart(["crontab", "-l"], { encoding: "latin1", stripFinalNewline: false })).stdout;
  const home = join(box.dir, "我的 100% it's\\%home");
  fs.copySync(box.root, home);
  const schedule = async (root, ...args) => {
    const flags = ["--home", root, "--backup-dir", box.backups, "--json"];
    const { stdout, exitCode } = await apart([process.execPath, inject("cliPath"), "schedule", ...args, ...flags]);
    return { ...JSON.parse(stdout), exitCode };
  };
  expect(await schedule(home, "status")).toMatchObject({ scheduler: "cron", state: "off" });
  const own = 'MAILTO=""\n\n# caf\xe9 \t\n5 0 * * * hermes-fix check # mine\n';
  await apart(["crontab", "-"], { input: Buffer.from(own, "latin1") });
  expect(await schedule(home, "on")).toMatchObject({ exitCode: 4, error: { code: "consent_needed" } });
  expect(await schedule(home, "on", "--dry-run")).toMatchObject({ exitCode: 0, planned: "on" });
  expect(await table()).toBe(own);

  const alerts = ["--notify", "slack:#編輯", "--hermes", "/bin/true"];
  expect(await schedule(home, "on", "--yes", ...alerts)).toMatchObject({ state: "on", notify: "slack:#編輯" });
  expect(await table()).toContain("\n*/15 * * * * ");
  expect(await schedule(home, "on", "--yes")).toMatchObject({ state: "on", notify: null, lastRunAt: null });
  await schedule(box.root, "on", "--yes");
  const lines = Buffer.from((await table()).replace(own, ""), "latin1")
    .toString()
    .split("\n");
  expect(lines).toHaveLength(3);

  // As cron does it: the command ends at a bare %, and the shell gets next to no environment.
  const [command] = lines[0].replace("30 4 * * * ", "").split(/(?<!\\)%/);
  const env = { HOME: box.userHome, PATH: "/usr/bin:/bin" };
  await execa("/bin/sh", ["-c", command.replaceAll("\\%", "%")], { env, extendEnv: false, cwd: "/" });
  expect(await schedule(home, "status")).toMatchObject({ lastRunAt: expect.any(Number), lastUpkeepStatus: 0 });
  expect(fs.readdirSync(box.backups, { recursive: true }).join()).toContain("transcript.md");

  expect(await schedule(home, "off", "--yes")).toMatchObject({ state: "off" });
  expect(await schedule(box.root, "status")).toMatchObject({ state: "on" });
  await schedule(box.root, "off", "--yes");
  expect(await table()).toBe(own);
});
