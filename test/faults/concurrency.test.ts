import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import fs from "fs-extra";
import { expect, test, vi } from "vitest";
import { sampleConversation } from "../../src/demo/sample-profile.ts";
import { openDatabase, readStore } from "../../src/hermes/store/connection.ts";
import { copyPages, verifiedCopy } from "../../src/hermes/store/verified-copy.ts";
import { sabotaged, startWriter } from "../support/faults.ts";
import { describeWithHermes } from "../support/real-hermes.ts";
import { query, storedMessages } from "../support/rows.ts";
import { sampleRoom } from "../support/sample-room.ts";
import { fileHashes } from "../support/sandbox.ts";

const sessionCount = (profile) => query(profile, "SELECT id FROM sessions").length;
const fromWriter = (profile) => query(profile, "SELECT id FROM messages WHERE content = 'from the writer'").length;
// Two backups, and the backup and checkpoint steps, have then been journalled.
const justBeforeRotation = 8;

async function pausedRotation(box) {
  const flag = join(box.dir, "paused");
  const result = box.json(box.rotateArguments, sabotaged({ pauseAtBoundary: justBeforeRotation, flag }));
  await vi.waitFor(() => expect(fs.existsSync(flag)).toBe(true), 30_000);
  return () => fs.remove(flag).then(() => result);
}

test("of two repairs at once, the second is refused", async () => {
  const box = sampleRoom();
  const resume = await pausedRotation(box);
  expect(await box.rotate()).toMatchObject({ exitCode: 4, error: { code: "another_run" } });
  expect(await resume()).toMatchObject({ exitCode: 0 });
  expect(sessionCount(box.writer)).toBe(2);
});

test("a plan whose session got a message before the write is refused", async () => {
  const box = sampleRoom();
  const resume = await pausedRotation(box);
  box.writer.addMessages(box.oldId, sampleConversation(1));
  expect(await resume()).toMatchObject({ outcome: "refused", exitCode: 4, error: { code: "plan_outdated" } });
  expect(sessionCount(box.writer)).toBe(1);
});

test("a backup that meets a lock, and so copies nothing, is not taken for one", async () => {
  const { writer, dir } = sampleRoom();
  const [source, blocker] = [openDatabase(writer.storePath), openDatabase(join(dir, "copy.db"))];
  blocker.exec("BEGIN EXCLUSIVE");
  await expect(copyPages(source, blocker.name)).rejects.toMatchObject({ code: "store_locked" });
  for (const store of [source, blocker]) store.close();
});

test("no command opens a live store with fs, which would drop its SQLite locks", async () => {
  const box = sampleRoom();
  const watched = sabotaged({ forbid: "\\.hermes.*state\\.db(-wal|-shm)?$" });
  const commands = [
    ["check"],
    box.rotateArguments,
    ["verify", "--yes"],
    ["rollback", "--restore-files", "--yes"],
    ["history", "--delete-older-than", "0", "--yes"],
  ];
  const statuses = [];
  for (const command of commands) statuses.push((await box.cli(command, watched)).exitCode);
  expect(statuses).toEqual([3, 0, 3, 0, 0]);
});

describeWithHermes("beside a Python writer", () => {
  test("one that starts between the plan and the write stops the repair", async () => {
    const box = sampleRoom();
    const other = box.writer.addSession();
    const resume = await pausedRotation(box);
    await startWriter(box.writer, other);
    expect(await resume()).toMatchObject({ outcome: "refused", exitCode: 4, error: { code: "hermes_running" } });
    expect(sessionCount(box.writer)).toBe(2);
  });

  test.each(["wal", "delete"])("check, the dashboard and a backup cost it no commit in %s mode", async (mode) => {
    const box = sampleRoom({ history: sampleConversation(2500, 4000) });
    const python = await startWriter(box.writer, box.oldId, mode);
    const dashboard = box.cli(["dashboard", "--no-open", "--json"]);
    const [printed] = await once(createInterface({ input: dashboard.stdout }), "line");
    const { url } = JSON.parse(printed);
    for (let round = 0; round < 3; round++) {
      expect((await box.json(["check"])).rooms[0].members.map(({ verdict }) => verdict)).not.toContain("storage_fault");
      expect((await fetch(`${url}view.json`)).status).toBe(200);
      const copy = { storePath: join(box.dir, `copy-${round}.db`) };
      const committedBefore = fromWriter(box.writer);
      await verifiedCopy(box.writer.storePath, copy.storePath, [box.oldId], new AbortController().signal);
      expect(fromWriter(copy)).toBeGreaterThanOrEqual(committedBefore);
    }
    dashboard.kill("SIGINT");
    await dashboard;
    const { committed, failed } = await python.stop();
    expect({ stored: fromWriter(box.writer), failed }).toEqual({ stored: committed, failed: 0 });
    expect(readStore(box.writer.storePath, (store) => store.pragma("journal_mode", { simple: true }))).toBe(mode);
  });

  test("no file is restored under it", async () => {
    const box = sampleRoom();
    await box.rotate();
    const python = await startWriter(box.writer, box.oldId);
    expect(await box.json(["rollback", "--restore-files", "--yes"])).toMatchObject({
      exitCode: 4,
      error: { code: "hermes_running" },
    });
    expect((await python.stop()).committed).toBe(fromWriter(box.writer));
  });

  test("after it is killed, check leaves its WAL alone and the backup holds what only the WAL had", async () => {
    const box = sampleRoom();
    const python = await startWriter(box.writer, box.writer.addSession());
    await sleep(200);
    await python.kill();
    const onDisk = () => [fileHashes(box.root), fs.readFileSync(`${box.writer.storePath}-wal`).toString("base64")];
    const before = onDisk();
    await box.cli(["check"]);
    expect(onDisk()).toEqual(before);
    const messages = storedMessages(box.writer);
    const { folder } = await box.rotate();
    expect(storedMessages({ storePath: join(folder, "backup/profiles/writer/state.db") })).toEqual(messages);
  });
});
