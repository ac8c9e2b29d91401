import { join } from "node:path";
import fs from "fs-extra";
import { describe, expect, test, vi } from "vitest";
import { logTurn } from "../../src/demo/sample-logs.ts";
import { writeStore } from "../../src/hermes/store/connection.ts";
import { fakeDesktop, noChromium } from "../support/chromium.ts";
import { session, stepStatuses } from "../support/rows.ts";
import { sampleRoom } from "../support/sample-room.ts";
import { sampleRoomsValue, writeSampleStorage } from "../support/sample-storage.ts";

const otherRoom = {
  roomId: "rother-00000",
  log: [],
  members: [],
  sessions: { "local::writer": "kept" },
  futureField: [1],
};

async function roomInDesktop(options = {}) {
  const box = sampleRoom(options);
  const desktop = fakeDesktop(box.dir);
  const rooms = { ...JSON.parse(sampleRoomsValue([box.room])), Other: otherRoom };
  await desktop.writeRooms(rooms);
  const fix = (...args) => box.json([...args, "--yes", "--desktop-data", desktop.desktopData]);
  const retireByHand = () =>
    writeStore(box.writer.storePath, (store) =>
      store.prepare("UPDATE sessions SET title = 'Old', pinned = 1 WHERE id = ?").run(box.oldId),
    );
  return { ...box, desktop, rooms, fix, retireByHand };
}

describe.skipIf(noChromium)("Level 3, with Chromium as Desktop", () => {
  test("a stale pointer is cleared, proved gone after a reload and by a watched marker, and put back by rollback", async () => {
    const { desktop, rooms, fix, retireByHand, room, writer, oldId, editorId, title } = await roomInDesktop();
    retireByHand();
    await desktop.start();
    expect(await fix("repair")).toMatchObject({ outcome: "refused", exitCode: 4, error: { code: "hermes_running" } });
    await desktop.quit();

    const repaired = await fix("repair");
    expect(repaired).toMatchObject({
      outcome: "unverified",
      exitCode: 3,
      members: [{ verdict: "stale_mapping", action: "rescue" }],
    });
    expect(stepStatuses(repaired)).toMatchObject({
      backup_storage: "done",
      rescue: "done",
      reload_readback: "skipped",
      marker: "skipped",
    });
    const successor = repaired.members[0].sessionId;
    expect(session(writer, successor)).toMatchObject({ title, parent_session_id: null });
    const { sessions, sessionOwners } = rooms[room.name];
    const cleared = {
      ...rooms[room.name],
      // Without a room-wide pointer, Desktop would not look for a session from before threads.
      sessions: { "local::editor": editorId, "local::writer": successor },
      sessionOwners: { "local::editor": sessionOwners["local::editor"] },
    };
    expect(await desktop.readRooms()).toEqual({ ...rooms, [room.name]: cleared });

    // The handover quotes the request that overflowed, so the user speaks first.
    room.addTurn(writer, successor, { at: Date.now() });
    const waiting = await fix("verify", "--watched");
    expect(stepStatuses(waiting).reload_readback).toBe("done");
    const at = Date.now() + 2000;
    const { text } = waiting.members[0].marker;
    room.addTurn(writer, successor, { text, reply: /HF-\w+/.exec(text)[0], at });
    logTurn(writer, successor, { at });
    const newer = { ...cleared, log: room.record.log };
    await desktop.writeRooms({ ...rooms, [room.name]: newer });
    expect(await fix("verify", "--watched")).toMatchObject({ outcome: "verified", exitCode: 0 });

    expect(await fix("rollback")).toMatchObject({ outcome: "rolled_back", exitCode: 0 });
    expect(await desktop.readRooms()).toEqual({ ...rooms, [room.name]: { ...newer, sessions, sessionOwners } });
    expect(sessions["local::writer"]).toBe(oldId);
  });

  test("a Desktop that writes the old pointer back fails the post-reload readback", async () => {
    const { desktop, rooms, fix, retireByHand } = await roomInDesktop();
    retireByHand();
    await fix("repair", "--no-marker");
    await desktop.writeRooms(rooms);
    const result = await fix("verify", "--no-marker");
    expect(result).toMatchObject({ outcome: "unverified", exitCode: 1 });
    expect(stepStatuses(result).reload_readback).toBe("failed");
  });

  test("with --wait, the repair notices when Desktop has been started", async () => {
    const { desktop, cli, retireByHand } = await roomInDesktop();
    retireByHand();
    const running = cli(["repair", "--no-marker", "--yes", "--wait", "--desktop-data", desktop.desktopData]);
    let printed = "";
    running.stdout.on("data", (chunk) => {
      printed += chunk;
    });
    await vi.waitFor(() => expect(printed).toContain("Please start Hermes Desktop"), 30_000);
    await desktop.start();
    expect(await running).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining("the old entries are still gone"),
    });
  });

  test.each([
    ["too long to resume", { config: { sessions: { max_resume_messages: 100 } } }],
    ["open to pruning, with no pins", { era: "0.19", config: { sessions: { auto_prune: true } } }],
  ])("a lineage that is %s is rotated unlinked, together with Level 3", async (_, options) => {
    const { desktop, fix, rotate, room, writer, oldId } = await roomInDesktop(options);
    expect(await rotate()).toMatchObject({ exitCode: 4, error: { code: "no_desktop_data" } });
    const result = await fix("repair", "--action", "rotate", "--member", "writer", "--room", room.name, "--no-marker");
    expect(stepStatuses(result)).toMatchObject({ rotate: "done", rescue: "done" });
    expect(session(writer, oldId)).toMatchObject({ ended_at: null });
    expect(session(writer, result.members[0].sessionId)).toMatchObject({ parent_session_id: null });
    expect((await desktop.readRooms())[room.name].sessions["local::writer"]).toBe(result.members[0].sessionId);
  });
});

test("a dead stranded marker is all that is cleared, and --restore-files brings back storage that was lost", async () => {
  const { json, dir, room, writer, oldId } = sampleRoom({ history: [], turn: {} });
  const desktopData = join(dir, "Hermes");
  room.record.stranded["local::writer"] = { before: 2 };
  writeStore(writer.storePath, (store) =>
    store.prepare("UPDATE messages SET timestamp = timestamp - 86400 WHERE session_id = ?").run(oldId),
  );
  await writeSampleStorage(desktopData, [room]);
  const fix = (...args) => json([...args, "--yes", "--desktop-data", desktopData]);
  const verdict = async () => (await fix("check")).rooms[0].members[0].verdict;
  expect(await verdict()).toBe("room_blocked");
  const { steps, members } = await fix("repair", "--no-marker");
  expect(steps.find(({ step }) => step === "rescue").text).toMatch(/: 1 entry cleared/);
  expect(members[0]).toMatchObject({ rotated: false, sessionId: oldId });
  expect(await verdict()).not.toBe("room_blocked");

  fs.removeSync(join(desktopData, "Local Storage"));
  expect(await fix("rollback")).toMatchObject({
    exitCode: 4,
    error: { message: expect.stringContaining("--restore-files") },
  });
  expect(await fix("rollback", "--restore-files")).toMatchObject({ outcome: "rolled_back" });
  expect(await verdict()).toBe("room_blocked");
});
