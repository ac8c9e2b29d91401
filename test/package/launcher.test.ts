import { dirname, join } from "node:path";
import { execa } from "execa";
import fs from "fs-extra";
import { describe, expect, inject, test } from "vitest";
import which from "which";
import { sandbox } from "../support/sandbox.ts";

const project = join(import.meta.dirname, "../..");

describe.skipIf(process.platform === "win32")("the checkout's launcher, with no Node on PATH", () => {
  function checkout() {
    const box = sandbox();
    const [folder, bin] = [join(box.dir, "我的 專案"), join(box.dir, "bin")];
    fs.copySync(join(project, "launchers"), join(folder, "launchers"));
    // A Node in Homebrew's folders on this machine would come before any of ours.
    const launcher = join(folder, "launchers/hermes-fix.command");
    fs.writeFileSync(launcher, fs.readFileSync(launcher, "utf8").replace(":/opt/homebrew/bin:/usr/local/bin", ""));
    fs.ensureSymlinkSync(dirname(inject("cliPath")), join(folder, "dist"));
    fs.ensureDirSync(join(folder, "node_modules"));
    fs.ensureSymlinkSync(which.sync("dirname"), join(bin, "dirname"));
    const version = (env = {}) =>
      execa(launcher, ["--version"], {
        env: { ...box.env, PATH: bin, ...env },
        extendEnv: false,
        reject: false,
      });
    return { ...box, bin, version };
  }
  const started = { exitCode: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+$/) };

  test("says where to get one, and fails", async () => {
    expect(await checkout().version()).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("nodejs.org") });
  });

  test.each([
    ".hermes/node",
    ".hermes/tools/node-26.1.0-darwin-arm64",
    "Applications/Hermes.app/Contents/Resources/agent-payload/tools/node-26.1.0-darwin-arm64",
  ])("finds Hermes' own in ~/%s", async (folder) => {
    const { userHome, version } = checkout();
    fs.ensureSymlinkSync(process.execPath, join(userHome, folder, "bin/node"));
    expect(await version()).toMatchObject(started);
  });

  test("passes over a Node that is too old, and follows a profile's HERMES_HOME to its root", async () => {
    const { dir, bin, version } = checkout();
    const old = 'Object.defineProperty(process.versions, "node", { value: "24.16.0" })';
    fs.writeFileSync(join(dir, "old.cjs"), old);
    fs.writeFileSync(join(bin, "node"), `#!/bin/sh\nexec "${process.execPath}" -r "${dir}/old.cjs" "$@"`, {
      mode: 0o755,
    });
    expect(await version()).toMatchObject({ exitCode: 1 });
    fs.ensureSymlinkSync(process.execPath, join(dir, "別 處/node/bin/node"));
    expect(await version({ HERMES_HOME: join(dir, "別 處/profiles/writer") })).toMatchObject(started);
  });
});
