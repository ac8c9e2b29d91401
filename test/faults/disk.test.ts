import { join } from "node:path";
import { execa, execaSync } from "execa";
import fs from "fs-extra";
import { describe, expect, onTestFinished, test } from "vitest";
import { sabotaged } from "../support/faults.ts";
import { query, session, storedMessages } from "../support/rows.ts";
import { sampleRoom } from "../support/sample-room.ts";
import { fileHashes } from "../support/sandbox.ts";

const backupOf = ({ folder }) => join(folder, "backup/profiles/writer/state.db");

function runUnder(prefix, box, args) {
  const options = { env: box.env, extendEnv: false, reject: false, stdin: "ignore" };
  return execa(prefix[0], [...prefix.slice(1), process.execPath, ...box.cliArguments(args)], options);
}

test("a disk that fills at any write of a run is named, and the next start completes the repair", async () => {
  for (let fullFromWrite = 1; ; fullFromWrite++) {
    const box = sampleRoom();
    const messages = storedMessages(box.writer);
    const { exitCode, all } = await box.cli(box.rotateArguments, { ...sabotaged({ fullFromWrite }), all: true });
    if (exitCode === 0) return expect(fullFromWrite).toBeGreaterThan(10);
    expect({ exitCode, all }).toEqual({ exitCode: 1, all: expect.stringContaining("The disk is full") });
    expect(await box.rotate()).toMatchObject({ exitCode: 0, members: [{ rotated: true }] });
    expect(query(box.writer, "SELECT id FROM sessions")).toHaveLength(2);
    expect(storedMessages(box.writer).slice(0, messages.length)).toEqual(messages);
  }
});

test.each([
  ["cut short", (path) => fs.truncateSync(path, 8192)],
  ["altered", (path) => fs.writeFileSync(path, fs.readFileSync(path, "latin1").replace("item7 ", "item8 "), "latin1")],
  ["missing", (path) => fs.removeSync(path)],
])("rollback refuses a backup that is %s", async (_, damage) => {
  const box = sampleRoom();
  damage(backupOf(await box.rotate()));
  const files = fileHashes(box.root);
  for (const more of [[], ["--restore-files"]]) {
    expect(await box.json(["rollback", "--yes", ...more])).toMatchObject({
      exitCode: 4,
      error: { code: "backup_altered" },
    });
  }
  expect(fileHashes(box.root)).toEqual(files);
});

describe.runIf(process.platform === "linux")("on Linux", () => {
  test("a backup that runs out of room halfway is discarded, and nothing is changed", async () => {
    const box = sampleRoom();
    const files = fileHashes(box.root);
    const { exitCode, stdout } = await runUnder(["prlimit", "--fsize=300000"], box, [...box.rotateArguments, "--json"]);
    expect({ exitCode, ...JSON.parse(stdout) }).toMatchObject({
      exitCode: 1,
      outcome: "refused",
      error: { code: "disk_full" },
    });
    expect(Object.keys(fileHashes(box.backups)).filter((file) => file.includes("state.db"))).toEqual([]);
    expect(fileHashes(box.root)).toEqual(files);
  });

  test("a read-only home is diagnosed, and its repair is refused", async () => {
    const box = sampleRoom();
    const files = fileHashes(box.root);
    execaSync("chmod", ["-R", "a-w", box.root]);
    // Root ignores file modes unless it gives that right up.
    const asUser = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] : ["env"];
    const check = await runUnder(asUser, box, ["check", "--json"]);
    const repair = await runUnder(asUser, box, [...box.rotateArguments, "--json"]);
    execaSync("chmod", ["-R", "u+w", box.root]);
    expect(JSON.parse(check.stdout).rooms[0].members.map(({ verdict }) => verdict)).toEqual([
      "context_overflow",
      "healthy",
    ]);
    expect(JSON.parse(repair.stdout)).toMatchObject({ outcome: "refused", error: { code: "file_unusable" } });
    expect(fileHashes(box.root)).toEqual(files);
  });

  /** A real, small disk. Mounting one takes root. */
  function smallDisk(dir, size, skip) {
    fs.ensureDirSync(dir);
    if (execaSync("mount", ["-t", "tmpfs", "-o", `size=${size}`, "tmpfs", dir], { reject: false }).failed)
      skip("cannot mount a tmpfs");
    onTestFinished(() => execa("umount", ["--lazy", dir]));
  }

  test("free space is checked before anything is written", async ({ skip }) => {
    const box = sampleRoom();
    smallDisk(box.backups, "1m", skip);
    expect(await box.rotate()).toMatchObject({ outcome: "refused", exitCode: 4, error: { code: "disk_full" } });
    expect(fs.readdirSync(box.backups)).toEqual([]);
  });

  test("a rotation on a home whose disk is full leaves the old session whole, and works once there is room", async ({
    skip,
  }) => {
    const box = sampleRoom();
    const { dir } = box.writer;
    fs.moveSync(dir, `${box.dir}/moved`);
    smallDisk(dir, "4m", skip);
    fs.copySync(`${box.dir}/moved`, dir, { preserveTimestamps: true });
    const before = [storedMessages(box.writer), session(box.writer, box.oldId)];
    expect(() => fs.writeFileSync(join(dir, "filler"), Buffer.alloc(5e6))).toThrow("ENOSPC");
    expect(await box.rotate()).toMatchObject({ exitCode: 1, error: { code: "disk_full" } });
    expect([storedMessages(box.writer), session(box.writer, box.oldId)]).toEqual(before);
    fs.removeSync(join(dir, "filler"));
    expect(await box.rotate()).toMatchObject({ exitCode: 0, members: [{ rotated: true }] });
  });
});
