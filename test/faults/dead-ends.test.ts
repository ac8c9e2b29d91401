import { join } from "node:path";
import fs from "fs-extra";
import { expect, test, vi } from "vitest";
import { sampleConversation } from "../../src/demo/sample-profile.ts";
import { writeStore } from "../../src/hermes/store/connection.ts";
import { runsFolder } from "../../src/system/folders.ts";
import { sabotaged } from "../support/faults.ts";
import { query, storedMessages } from "../support/rows.ts";
import { sampleRoom } from "../support/sample-room.ts";
import { writeSampleStorage } from "../support/sample-storage.ts";

// Counted in journal boundaries: two backups and two steps come before the rotation's `begin` and `end`.
const rotationAnnounced = 10;
const rotationRecorded = 12;

const smallRoom = () => sampleRoom({ history: sampleConversation(10, 100) });
const latestRun = (box) => {
  const folder = runsFolder(box.backups, box);
  return join(
    folder,
    fs.readdirSync(folder).find((name) => name !== "lock"),
  );
};
const removeBackup = (box) => fs.removeSync(join(latestRun(box), "backup"));
const removeProfile = (box) => fs.removeSync(join(box.root, "profiles/writer"));
const removeStore = (box) => fs.removeSync(box.writer.storePath);

async function roomToRescue() {
  const box = smallRoom();
  const desktopData = join(box.dir, "Hermes");
  await writeSampleStorage(desktopData, [box.room]);
  const rescue = ["repair", "--action", "rescue", "--member", "writer", "--no-marker", "--yes"];
  return { ...box, desktopData, rescue: [...rescue, "--desktop-data", desktopData] };
}

test.each([
  ["backup", removeBackup],
  ["profile", removeProfile],
  ["store", removeStore],
])("a cut-off run whose %s is gone does not block later repairs", async (_, remove) => {
  const box = smallRoom();
  await box.cli(box.rotateArguments, sabotaged({ killAtBoundary: rotationRecorded }));
  remove(box);
  expect(await box.json(["rollback", "--yes"])).toMatchObject({ exitCode: 4 });
  const { stdout, exitCode } = await box.cli(["repair", "--yes"]);
  expect({ stdout, exitCode }).toEqual({ stdout: expect.stringContaining("closed as it stands"), exitCode: 1 });
  const next = await box.json(["repair", "--action", "rotate", "--member", "editor", "--no-marker", "--yes"]);
  expect(next).toMatchObject({ exitCode: 0, members: [{ profile: "editor", rotated: true }] });
});

test("nor does one whose Desktop folder is gone", async () => {
  const box = await roomToRescue();
  // Level 3 journals a readback, its own backup and that step before it begins.
  await box.cli(box.rescue, sabotaged({ killAtBoundary: rotationAnnounced + 6 }));
  expect((await box.json(["check"])).unfinished).not.toBeNull();
  fs.removeSync(box.desktopData);
  expect(await box.json(["repair", "--yes"])).toMatchObject({ exitCode: 1, outcome: "unverified" });
  expect((await box.json(["check"])).unfinished).toBeNull();
});

test("a cut-off run makes no change once its backup is gone", async () => {
  const box = smallRoom();
  await box.cli(box.rotateArguments, sabotaged({ killAtBoundary: rotationAnnounced }));
  removeBackup(box);
  expect(await box.json(["repair", "--yes"])).toMatchObject({ error: { code: "backup_altered" } });
  expect(query(box.writer, "SELECT id FROM sessions")).toHaveLength(1);
});

test("a repair whose own rollback is refused does not say that nothing was changed", async () => {
  const box = smallRoom();
  const flag = join(box.dir, "paused");
  const result = box.json(box.rotateArguments, sabotaged({ pauseAtBoundary: rotationRecorded, flag }));
  await vi.waitFor(() => expect(fs.existsSync(flag)).toBe(true), 30_000);
  const backup = join(latestRun(box), "backup/profiles/writer/state.db");
  writeStore(backup, (store) => store.exec("UPDATE messages SET content = 'altered'"));
  fs.removeSync(flag);
  expect(await result).toMatchObject({ exitCode: 1, outcome: "unverified", error: { code: "backup_altered" } });
});

test("without its backup, verify and the rollback of a rescue refuse before they begin", async () => {
  const box = await roomToRescue();
  await box.cli(box.rescue);
  fs.removeSync(join(latestRun(box), "backup/profiles"));
  const journal = () => fs.readFileSync(join(latestRun(box), "journal.jsonl"), "utf8");
  const before = journal();
  for (const command of ["verify", "rollback"])
    expect(await box.json([command, "--yes"])).toMatchObject({ exitCode: 4, error: { code: "backup_altered" } });
  expect(journal()).toBe(before);
});

test("--restore-files brings back the store of a deleted profile", async () => {
  const box = smallRoom();
  const messages = storedMessages(box.writer);
  await box.rotate();
  removeProfile(box);
  expect(await box.json(["rollback", "--yes"])).toMatchObject({ exitCode: 4, error: { code: "store_missing" } });
  expect(await box.json(["rollback", "--restore-files", "--yes"])).toMatchObject({ exitCode: 0 });
  expect(storedMessages(box.writer)).toEqual(messages);
});

test("finishing a cut-off restore does not rewind what was said after it", async () => {
  const box = smallRoom();
  await box.rotate();
  await box.cli(["rollback", "--restore-files", "--yes"], sabotaged({ killAtBoundary: 2 }));
  box.writer.addMessages(box.writer.addSession(), sampleConversation(2), Date.now());
  const messages = storedMessages(box.writer);
  expect(await box.json(["repair", "--yes"])).toMatchObject({ outcome: "rolled_back", exitCode: 0 });
  expect(storedMessages(box.writer)).toEqual(messages);
});

test("wrong usage is answered in JSON too", async () => {
  expect(await smallRoom().json(["repair", "--action", "mend"])).toMatchObject({
    exitCode: 2,
    error: { code: "usage" },
  });
});
