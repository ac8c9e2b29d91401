import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import fs from "fs-extra";
import { describe, expect, onTestFinished, test } from "vitest";
import { findHome } from "../../src/hermes/home.ts";
import { storeUsers } from "../../src/hermes/running.ts";
import { isOpenElsewhere, openDatabase, readStore, writeStore } from "../../src/hermes/store/connection.ts";
import { sampleRoom } from "../support/sample-room.ts";

const sidecarsOf = ({ storePath }) => ["-wal", "-shm"].filter((suffix) => fs.existsSync(storePath + suffix));

function setJournalMode({ storePath }, mode) {
  const store = openDatabase(storePath);
  store.pragma(`journal_mode = ${mode}`);
  store.close();
}

describe.runIf(process.platform === "linux")("on an awkward machine", () => {
  test("the Hermes processes of another home never count, even as they come and go", async () => {
    const { root, userHome, dir, writer, env } = sampleRoom();
    fs.copySync("/bin/sleep", join(dir, "hermes"), { dereference: true });
    const loop = `while :; do "${dir}/hermes" 0.01; done`;
    const other = spawn("sh", ["-c", loop], { env: { ...env, HERMES_HOME: join(dir, "other") }, stdio: "ignore" });
    onTestFinished(() => other.kill() && once(other, "exit"));
    const home = findHome({ home: root }, { system: "linux", env, userHome });
    for (let look = 0; look < 40; look++) expect(await storeUsers(home, [writer])).toEqual([]);
  });

  test("asking whether a store is open changes neither it nor a WAL that a crash left", () => {
    const { writer, dir } = sampleRoom();
    const live = openDatabase(writer.storePath);
    live.exec("PRAGMA journal_mode = WAL; UPDATE sessions SET title = 'only in the WAL'");
    expect(isOpenElsewhere(writer.storePath)).toBe(true);
    const crashed = join(dir, "crashed.db");
    for (const suffix of ["", "-wal"]) fs.copySync(writer.storePath + suffix, crashed + suffix);
    live.close();
    const onDisk = () => ["", "-wal"].map((suffix) => fs.readFileSync(crashed + suffix, "base64"));
    const before = onDisk();
    expect(isOpenElsewhere(crashed)).toBe(false);
    expect(onDisk()).toEqual(before);
  });

  test.runIf(process.getuid?.() === 0).each(["wal", "delete"])(
    "reading a %s store as another account leaves no sidecar",
    (mode) => {
      const { writer, dir, oldId } = sampleRoom();
      setJournalMode(writer, mode);
      fs.chmodSync(dir, 0o755);
      fs.chmodSync(writer.dir, 0o777);
      process.seteuid(65_534);
      try {
        expect(readStore(writer.storePath, (store) => store.prepare("SELECT id FROM sessions").get()).id).toBe(oldId);
      } finally {
        process.seteuid(0);
      }
      expect(sidecarsOf(writer)).toEqual([]);
    },
  );

  test("a turn whose process has died is not `working`, and does not hold up a repair", async () => {
    const { writer, oldId, json, rotate } = sampleRoom({ history: [], turn: { outcome: "open", at: Date.now() } });
    const verdictUnder = async (pid) => {
      const lease = [oldId, `pid=${pid}:turn=1`, Date.now() / 1000, Date.now() / 1000 + 300];
      writeStore(writer.storePath, (store) =>
        store.prepare("REPLACE INTO session_turn_leases VALUES (?, ?, ?, ?)").run(lease),
      );
      return (await json(["check", "--member", "writer"])).rooms[0].members[0].verdict;
    };
    expect([await verdictUnder(process.pid), await verdictUnder(4_194_305)]).toEqual(["working", "no_reply"]);
    expect(await rotate()).toMatchObject({ exitCode: 0 });
  });

  test("an empty HOME and a temporary folder that is gone do not stop a repair", async () => {
    const { json, rotateArguments, dir } = sampleRoom();
    const env = { HOME: "", TMPDIR: join(dir, "gone") };
    expect(await json(rotateArguments, { env })).toMatchObject({ exitCode: 0, members: [{ rotated: true }] });
  });

  test("with nowhere to print, a repair is finished all the same, and says in one line that its output is lost", async () => {
    const { cli, json, rotateArguments } = sampleRoom();
    const full = fs.createWriteStream("/dev/full");
    await once(full, "open");
    onTestFinished(() => void full.destroy());
    const { stderr, exitCode } = await cli(rotateArguments, { stdout: full });
    expect({ stderr, exitCode }).toEqual({ stderr: expect.stringMatching(/^✗ The output.*ENOSPC.*$/), exitCode: 1 });
    expect((await json(["history"])).runs).toMatchObject([{ outcome: "unverified" }]);
  });

  test("with a `hermes` that cannot be started, the plan says so, and the repair goes on without it", async () => {
    const { cli, json, dir } = sampleRoom();
    const hermes = join(dir, "hermes");
    fs.writeFileSync(hermes, `#!/bin/sh\ntouch "${dir}/started"\n`, { mode: 0o755 });
    expect((await cli(["repair", "--dry-run", "--hermes", hermes])).stdout).toContain("cannot be started");
    expect(await json(["repair", "--yes", "--hermes", hermes])).toMatchObject({
      outcome: "unverified",
      members: [{ rotated: true }],
    });
    expect(fs.existsSync(join(dir, "started"))).toBe(false);
  });
});

test("an older Node is refused before anything is read or written", async () => {
  const { json, dir, backups } = sampleRoom();
  const preload = join(dir, "old.cjs");
  fs.writeFileSync(preload, 'Object.defineProperty(process.versions, "node", { value: "24.16.0" })');
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(preload)}` };
  expect(await json(["repair", "--yes"], { env })).toMatchObject({
    exitCode: 1,
    error: { code: "old_node", message: expect.stringContaining("Node.js 26 or newer, and this is 24.16.0") },
  });
  expect(fs.existsSync(backups)).toBe(false);
});
