import { spawnSync } from "node:child_process";
import { join } from "node:path";
import * as fc from "fast-check";
import fs from "fs-extra";
import { describe, expect, test } from "vitest";
import { withCopy } from "../../src/hermes/desktop/level-folder.ts";
import { readRoomsItems } from "../../src/hermes/desktop/rooms-item.ts";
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
import { writeSampleStorage } from "../support/sample-storage.ts";
import { fileHashes, sandbox } from "../support/sandbox.ts";

const room = (fields) => JSON.stringify({ Desk: { roomId: "r1", log: [], ...fields } });
const pointer = { origin: "file://", room: "r1", field: "sessions", key: "writer", value: "old" };
const onPosix = test.skipIf(process.platform === "win32");

async function storageWith(json) {
  const { dir } = sandbox();
  const data = join(dir, "Hermes");
  await writeSampleStorage(data, json);
  const text = async (folder = storageFolder(data)) => (await withCopy(folder, readRoomsItems)).get("file://");
  return { dir, data, text };
}

describe("entriesOf", () => {
  test("takes every key form of a local member, in each origin, and never a remote namesake's", async () => {
    const members = [
      { name: "writer", connectionId: "local", remoteSource: true },
      { name: "writer", connectionId: "vps", route: { mode: "remote" } },
    ];
    const ours = ["writer", "local::writer", "thread:t1::writer", "thread:t2::local::writer", "legacy::writer"];
    const theirs = ["vps::writer", "thread:t1::vps::writer", "editor", "local::co-writer"];
    const sessions = Object.fromEntries([...ours, ...theirs].map((key) => [key, "id"]));
    const { data } = await storageWith(
      room({ members, sessions, holds: { "local::writer": {} }, stranded: { writer: 4 } }),
    );
    await writeSampleStorage(data, room({ sessions: { writer: true } }), "http://127.0.0.1:5174");
    const entries = entriesOf(await readStoredRooms(data), "r1", ["writer"]);
    expect(entries.map(({ origin, field, key }) => `${origin} ${field} ${key}`)).toEqual([
      ...ours.map((key) => `file:// sessions ${key}`),
      "file:// stranded writer",
      "file:// holds local::writer",
      "http://127.0.0.1:5174 sessions writer",
    ]);
    await removeEntries(data, entries);
    expect(entriesOf(await readStoredRooms(data), "r1", ["writer"])).toEqual([]);
  });
});

describe("editing", () => {
  test("keeps the text of all else, big numbers and odd keys included, and a second edit changes no file", async () => {
    const json = (sessions) =>
      `{"9":{"log":[],"n":1.50},"__proto__":{"log":[],"sessions":{"writer":"old"}},"1":{"roomId":"r1","log":[{"text":"}\\",\\ud83d"}],"big":9223372036854775807,"sessions":{${sessions}"x":1e400}}}`;
    const { data, text } = await storageWith(json('"writer":"old",'));
    await removeEntries(data, [pointer]);
    expect(await text()).toBe(json(""));
    const files = fileHashes(data);
    await removeEntries(data, [pointer]);
    expect(fileHashes(data)).toEqual(files);
  });

  test("leaves a pointer that Desktop has changed since, unless told to overwrite", async () => {
    const { data, text } = await storageWith(room({ sessions: { writer: "new" } }));
    await removeEntries(data, [pointer]);
    await putEntries(data, [pointer], { overwrite: false });
    expect(await text()).toBe(room({ sessions: { writer: "new" } }));
    await putEntries(data, [pointer, { ...pointer, field: "holds", value: { at: 1 } }], { overwrite: true });
    expect(await text()).toBe(room({ sessions: { writer: "old" }, holds: { writer: { at: 1 } } }));
  });

  test("refuses to put entries into a room that is gone, and changes no file", async () => {
    const { data } = await storageWith("{}");
    const files = fileHashes(data);
    await expect(putEntries(data, [pointer], { overwrite: true })).rejects.toMatchObject({ code: "desktop_room_gone" });
    expect(fileHashes(data)).toEqual(files);
  });

  test("creates nothing at a wrong path", async () => {
    const data = join(sandbox().dir, "nowhere");
    await expect(removeEntries(data, [pointer])).rejects.toMatchObject({ kind: "refused", code: "no_desktop_storage" });
    expect(fs.existsSync(data)).toBe(false);
  });

  test("an edit of the text agrees with an edit of the parsed value", async () => {
    const object = fc.dictionary(
      fc.string({ unit: fc.constantFrom(...'a"\\{}[],: 中') }),
      fc.jsonValue({ maxDepth: 3 }),
    );
    await fc.assert(
      fc.property(object, object, object, fc.constantFrom(0, 2), async (outer, before, after, indent) => {
        const rooms = (sessions) => JSON.stringify(JSON.parse(room({ ...outer, sessions })), null, indent);
        const withPointer = rooms({ ...before, writer: "old", ...after });
        const { data, text } = await storageWith(withPointer);
        await removeEntries(data, [pointer]);
        expect(JSON.parse(await text())).toEqual(JSON.parse(rooms({ ...before, ...after })));
        await putEntries(data, [pointer], { overwrite: false });
        expect(JSON.parse(await text())).toEqual(JSON.parse(withPointer));
      }),
      { seed: 7, numRuns: 25 },
    );
  });
});

describe("reading", () => {
  test("changes no file", async () => {
    const { data } = await storageWith(room({}));
    const files = fileHashes(data);
    expect((await readStoredRooms(data)).rooms).toMatchObject([{ id: "r1", name: "Desk" }]);
    expect(fileHashes(data)).toEqual(files);
  });

  test.each([
    ["torn JSON", '{"Desk":{"log":["', "desktop_storage_damaged"],
    ["a list", "[]", "desktop_storage_damaged"],
    ["deep nesting", "[".repeat(5_000_000), "desktop_storage_too_large"],
    ["too many items", `[${"{},".repeat(1_000_000)}0]`, "desktop_storage_too_large"],
    ["too much text", room({ image: "x".repeat(13 * 2 ** 20) }), "desktop_storage_too_large"],
  ])("refuses %s", async (_, json, code) => {
    await expect(readStoredRooms((await storageWith(json)).data)).rejects.toMatchObject({ kind: "refused", code });
  });

  test("reads a value as large as Chromium allows, made of escapes", async () => {
    const { data } = await storageWith(room({ image: "\n".repeat(2_600_000) }));
    expect((await readStoredRooms(data)).rooms).toHaveLength(1);
  });

  test("refuses SQLite-backed storage, and names a damaged folder", async () => {
    const { data } = await storageWith(room({}));
    fs.writeFileSync(join(storageFolder(data), "CURRENT"), "garbage");
    await expect(readStoredRooms(data)).rejects.toMatchObject({ code: "desktop_storage_unreadable" });
    fs.writeFileSync(join(data, "LocalStorage"), "");
    await expect(readStoredRooms(data)).rejects.toMatchObject({ code: "desktop_storage_sqlite" });
    await expect(removeEntries(data, [pointer])).rejects.toMatchObject({ code: "desktop_storage_sqlite" });
  });
});

describe("backup", () => {
  onPosix("is owner-only, is never replaced, and restoring keeps the folder that it displaces", async () => {
    const before = room({ sessions: { writer: "old" } });
    const { dir, data, text } = await storageWith(before);
    const backup = join(dir, "run", "storage");
    await backUpStorage(data, backup);
    await backUpStorage(data, backup);
    const modes = [backup, ...fs.readdirSync(backup).map((name) => join(backup, name))].map(
      (path) => fs.statSync(path).mode & 0o77,
    );
    expect(new Set(modes)).toEqual(new Set([0]));

    await removeEntries(data, [pointer]);
    await expect(backUpStorage(data, backup)).rejects.toMatchObject({ code: "desktop_copy_differs" });
    await restoreStorageFolder(data, backup);
    expect(await text()).toBe(before);
    const displaced = fs.readdirSync(join(data, "Local Storage")).find((name) => name.includes("before-restore"));
    expect(await text(join(data, "Local Storage", displaced))).toBe(room({ sessions: {} }));
  });

  test("a backup that does not open is not restored", async () => {
    const { dir, data } = await storageWith(room({}));
    fs.outputFileSync(join(dir, "backup", "CURRENT"), "MANIFEST-000009\n");
    const files = fileHashes(data);
    await expect(restoreStorageFolder(data, join(dir, "backup"))).rejects.toMatchObject({ kind: "refused" });
    expect(fileHashes(data)).toEqual(files);
  });
});

describe("desktopIsRunning", () => {
  onPosix("needs a live process behind SingletonLock", async () => {
    const { dir } = sandbox();
    const lockedBy = (pid) => {
      fs.rmSync(join(dir, "SingletonLock"), { force: true });
      fs.symlinkSync(`my-laptop-${pid}`, join(dir, "SingletonLock"));
      return desktopIsRunning(dir, { ...thisPlatform(), system: "macos" });
    };
    expect(await lockedBy(process.pid)).toBe(true);
    expect(await lockedBy(spawnSync(process.execPath, ["-v"]).pid)).toBe(false);
  });

  test("goes by lockfile on Windows", async () => {
    const { dir } = sandbox();
    const windows = { ...thisPlatform(), system: "windows" };
    expect(await desktopIsRunning(dir, windows)).toBe(false);
    fs.writeFileSync(join(dir, "lockfile"), "");
    expect(await desktopIsRunning(dir, windows)).toBe(true);
  });
});
