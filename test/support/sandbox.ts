import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { execa } from "execa";
import fs from "fs-extra";
import { inject, onTestFinished } from "vitest";

/** A user's machine in a temporary folder, removed after the test. No real key or home can leak in. */
export function sandbox() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "hermes-fix-test-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true, maxRetries: 3 }));
  const userHome = join(dir, "user");
  const root = join(userHome, ".hermes");
  const backups = join(dir, "backups");
  fs.ensureDirSync(root);
  const env = {
    PATH: process.env.PATH,
    SystemRoot: process.env.SystemRoot,
    HOME: userHome,
    USERPROFILE: userHome,
    LANG: "en_US.UTF-8",
    HERMES_GATEWAY_LOCK_DIR: join(dir, "locks"),
    HERMES_STREAM_RETRIES: "0",
  };
  const cliArguments = (args) => [inject("cliPath"), ...args, "--home", root, "--backup-dir", backups];
  /** Runs the built command on this home, with no terminal. */
  const cli = (args, options = {}) =>
    execa(process.execPath, cliArguments(args), {
      reject: false,
      stdin: "ignore",
      extendEnv: false,
      ...options,
      env: { ...env, ...options.env },
    });
  /** As `cli`, with `--json`. Adds `exitCode` to what was printed. */
  const json = async (args, options = {}) => {
    const { stdout, stderr, exitCode } = await cli([...args, "--json"], options);
    if (!stdout) throw new Error(`No JSON, exit ${exitCode}: ${stderr}`);
    return { ...JSON.parse(stdout), exitCode };
  };
  return { dir, userHome, root, backups, env, cliArguments, cli, json };
}

/** A hash of each file under `dir`, but for SQLite's sidecars. Close every connection first. */
export function fileHashes(dir) {
  const files = readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !/\.db-(shm|wal)$/.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    files.map((file) => [relative(dir, file), createHash("sha256").update(readFileSync(file)).digest("hex")]),
  );
}
