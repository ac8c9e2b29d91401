import { join } from "node:path";
import { execa, execaSync } from "execa";
import fs from "fs-extra";
import { expect, onTestFinished, test } from "vitest";
import { until } from "../support/real-backend.ts";
import {
  buildIsAtLeast,
  describeOnBuilds,
  describeWithHermes,
  hermesPath,
  pythonPath,
} from "../support/real-hermes.ts";
import { ask, oldId, realRoom } from "../support/real-room.ts";
import { query } from "../support/rows.ts";

const rotate = ["repair", "--action", "rotate", "--member", "writer", "--no-marker", "--yes", "--json"];
const inContainer = ["--user", "--map-root-user", "--pid", "--fork", "--mount-proc"];
const hasContainers = !execaSync("unshare", [...inContainer, "true"], { reject: false }).failed;
if (!hasContainers) console.warn("Skipping the tests in a PID namespace: `unshare` cannot make one here.");

describeWithHermes("with hermes-fix in a PID namespace of its own", () => {
  // Builds before 0.21 write no heartbeat, so nothing shows of them outside WAL mode.
  const modes = buildIsAtLeast("0.21.5") ? ["wal", "delete"] : ["wal"];

  test.runIf(hasContainers).each(modes)("an idle backend stops a rotation in %s mode, until it quits", async (mode) => {
    const { writer, cliArguments, env } = await realRoom({ messages: 4, config: { database: { journal_mode: mode } } });
    await writer.python(`import sqlite3, os
sqlite3.connect(os.environ["HERMES_HOME"] + "/state.db").execute("PRAGMA journal_mode = ${mode}")`);
    const backend = await writer.start();
    await backend.turn(oldId, ask("Hello"));
    expect(query(writer, "PRAGMA journal_mode")).toEqual([{ journal_mode: mode }]);
    const options = { env, extendEnv: false, reject: false };
    const contained = () =>
      JSON.parse(execaSync("unshare", [...inContainer, process.execPath, ...cliArguments(rotate)], options).stdout);
    expect(contained()).toMatchObject({ outcome: "refused", run: null, error: { code: "hermes_running" } });
    await backend.quit();
    expect(contained()).toMatchObject({ members: [{ rotated: true }] });
  });
});

describeOnBuilds("0.21.5", "0.22.2")("after a crash in the middle of a turn", () => {
  test("the Bot is not `working`, and a repair need not wait for the lease", async () => {
    const { writer, provider, json, fix } = await realRoom({ messages: 4 });
    const verdict = async () => (await json(["check"])).rooms[0].members[0].verdict;
    provider.models["main-m"] = () => new Promise(() => {});
    const backend = await writer.start();
    void backend.turn(oldId, ask("Hello")).catch(() => {});
    await until(() => provider.requests.length > 0);
    expect(await verdict()).toBe("working");
    process.kill(backend.pid, "SIGKILL");
    await backend.quit();
    expect(query(writer, "SELECT holder FROM session_turn_leases")).toHaveLength(1);
    expect(await verdict()).toBe("no_reply");
    expect(await fix(...rotate)).toMatchObject({ members: [{ rotated: true }] });
  });
});

describeOnBuilds("0.19.0", "0.22.2")("laid out as the bundled Desktop", () => {
  test("Hermes is started by the manifest's bare Python, and answers a probe", async () => {
    const { dir, json } = await realRoom({ messages: 4 });
    const facts = "import sys, site; print(sys._base_executable); print(site.getsitepackages()[0])";
    const [python, packages] = execaSync(pythonPath, ["-c", facts]).stdout.split("\n");
    const payload = join(dir, "我的 Apps/agent-payload");
    const runtime = { storePython: "tools/python3", repoDir: "repo", sitePackages: "packages" };
    fs.outputJsonSync(join(payload, "manifest.json"), { runtime });
    fs.outputFileSync(join(payload, "bin/hermes"), "#!/bin/sh\nexit 2\n", { mode: 0o755 });
    fs.ensureSymlinkSync(python, join(payload, runtime.storePython));
    for (const folder of [runtime.repoDir, runtime.sitePackages]) fs.symlinkSync(packages, join(payload, folder));
    expect(await json(["probe", "writer", "--yes", "--hermes", join(payload, "bin/hermes")])).toMatchObject({
      turns: [{ answered: true, model: "main-m" }, { answered: true }],
    });
  });
});

describeOnBuilds("0.19.0", "0.22.2")("beside a messaging gateway of the default profile", () => {
  test("--unattended compresses another profile, unless the gateway says that it serves it", async () => {
    const { root, defaultProfile, fix } = await realRoom({ messages: 60 });
    const { env } = defaultProfile;
    const gateway = execa(hermesPath, ["gateway", "run"], { env, extendEnv: false, reject: false, stdio: "ignore" });
    onTestFinished(async () => void (gateway.kill("SIGKILL") && (await gateway)));
    const record = () => fs.readJsonSync(join(root, "gateway_state.json"), { throws: false });
    await until(() => record()?.gateway_state === "running");
    const result = await fix("repair", "--unattended");
    const compression = result.steps.find(({ step }) => step === "compress")?.status;
    // The later gateway serves every profile unasked.
    expect([record().served_profiles, compression, result.leftOut.map(({ code }) => code)]).toEqual(
      buildIsAtLeast("0.22.2") ? [["default", "writer"], undefined, ["hermes_running"]] : [undefined, "done", []],
    );
  });
});
