import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { SampleDesktopRoom } from "../../src/demo/sample-desktop-room.ts";
import { SampleProfile } from "../../src/demo/sample-profile.ts";
import {
  backUpStorage,
  desktopIsRunning,
  entriesOf,
  putEntries,
  readStoredRooms,
  removeEntries,
  restoreStorageFolder,
  storageFolder,
} from "../../src/hermes/desktop/storage.ts";
import { thisPlatform } from "../../src/system/platform.ts";
import { fakeDesktop, noChromium } from "../support/chromium.ts";
import { sampleRoomsValue, writeSampleStorage } from "../support/sample-storage.ts";
import { fileHashes, sandbox } from "../support/sandbox.ts";

function setUp(name) {
  const { dir, root } = sandbox();
  const members = ["writer", "editor"].map((profile) => new SampleProfile(root, profile));
  const rooms = [name, "Other"].map((roomName) => new SampleDesktopRoom({ name: roomName, members }));
  for (const room of rooms) {
    for (const member of members) room.addTurn(member, room.addSession(member, { thread: "t1" }));
  }
  return { dir, rooms, room: rooms[0], desktop: fakeDesktop(dir) };
}

describe.skipIf(noChromium)("storage that a real Chromium wrote", () => {
  test.each(["編輯室 🎉", "Café"])(
    "Chromium reads back our edit of %s, and our undo keeps newer chat",
    async (name) => {
      const { room, rooms, desktop } = setUp(name);
      const { desktopData } = desktop;
      const before = JSON.parse(sampleRoomsValue(rooms));
      await desktop.writeRooms(before);

      const entries = entriesOf(await readStoredRooms(desktopData), room.id, ["writer"]);
      await removeEntries(desktopData, entries);
      const edited = await desktop.readRooms();
      const expected = structuredClone(before);
      delete expected[name].sessions["thread:t1::local::writer"];
      delete expected[name].sessionOwners["thread:t1::local::writer"];
      expect(edited).toEqual(expected);

      const newer = { from: { kind: "user" }, text: "newer", at: 1 };
      edited[name].log.push(newer);
      await desktop.writeRooms({ Renamed: edited[name], Other: edited.Other });
      await putEntries(desktopData, entries, { overwrite: true });
      expect(await desktop.readRooms()).toEqual({
        Renamed: { ...before[name], log: [...before[name].log, newer] },
        Other: before.Other,
      });
    },
  );

  test("a running Chromium can be read, but makes every write refuse and leave its files alone", async () => {
    const { dir, room, rooms, desktop } = setUp("Desk");
    const { desktopData } = desktop;
    await desktop.writeRooms(sampleRoomsValue(rooms));
    await backUpStorage(desktopData, join(dir, "backup"));
    await desktop.start();
    expect(await desktopIsRunning(desktopData, thisPlatform())).toBe(true);

    const files = () => Object.keys(fileHashes(storageFolder(desktopData))).sort();
    const logs = () =>
      Object.entries(fileHashes(storageFolder(desktopData))).filter(([file]) => file.startsWith("LOG"));
    const [filesBefore, logsBefore] = [files(), logs()];
    const entries = entriesOf(await readStoredRooms(desktopData), room.id, ["writer"]);
    expect(entries).toHaveLength(2);
    const writes = [
      () => removeEntries(desktopData, entries),
      () => putEntries(desktopData, entries, { overwrite: true }),
      () => backUpStorage(desktopData, join(dir, "second")),
      () => restoreStorageFolder(desktopData, join(dir, "backup")),
    ];
    for (const write of writes)
      await expect(write()).rejects.toMatchObject({ kind: "refused", code: "desktop_running" });
    // LevelDB's own lock is enough, should the marker be gone.
    rmSync(join(desktopData, "SingletonLock"));
    for (const write of writes)
      await expect(write()).rejects.toMatchObject({ kind: "refused", code: "desktop_running" });
    expect([files(), logs()]).toEqual([filesBefore, logsBefore]);

    await desktop.quit();
    expect(await desktopIsRunning(desktopData, thisPlatform())).toBe(false);
    expect(await desktop.readText()).toBe(sampleRoomsValue(rooms));
  });

  test("Chromium loads sample storage, and a folder that was restored over its later writes", async () => {
    const { dir, rooms, desktop } = setUp("編輯室");
    await writeSampleStorage(desktop.desktopData, rooms);
    await backUpStorage(desktop.desktopData, join(dir, "backup"));
    await desktop.writeRooms({});
    await restoreStorageFolder(desktop.desktopData, join(dir, "backup"));
    expect(await desktop.readText()).toBe(sampleRoomsValue(rooms));
  });
});
