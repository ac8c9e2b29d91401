import { createHash } from "node:crypto";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { Worker } from "node:worker_threads";
import fs from "fs-extra";
import { expect, inject, test } from "vitest";
import { writeStore } from "../../src/hermes/store/connection.ts";
import { receivedError } from "../../src/hermes/store/store-tasks.ts";
import { whileUnchanged } from "../../src/system/files/while-unchanged.ts";
import { journalOf, storedMessages } from "../support/rows.ts";
import { sampleRoom } from "../support/sample-room.ts";

const rotateBoth = ["repair", "--action", "rotate", "--no-marker", "--yes"];
const sha256 = (path) => createHash("sha256").update(fs.readFileSync(path)).digest("hex");

function largeRoom() {
  const box = sampleRoom();
  for (const { storePath } of [box.writer, box.editor])
    writeStore(storePath, (store) => store.exec("CREATE TABLE ballast AS SELECT zeroblob(34000000) AS bytes"));
  return box;
}

/** The first thread would make up for a second that cannot start, so each one's exit status is noted. */
function notingThreads(path) {
  const script = `import fs from "node:fs";
    process.on("worker", (thread) => thread.on("exit", (status) => fs.appendFileSync(${JSON.stringify(path)}, String(status))));`;
  return { env: { NODE_OPTIONS: `--import=data:text/javascript;base64,${Buffer.from(script).toString("base64")}` } };
}

test.runIf(availableParallelism() > 1)("large stores are backed up, hashed and restored on two threads", async () => {
  const box = largeRoom();
  const statuses = join(box.dir, "threads");
  const before = [box.writer, box.editor].map(storedMessages);
  const { folder, exitCode } = await box.json(rotateBoth, notingThreads(statuses));
  expect(exitCode).toBe(0);
  const backups = journalOf(folder).filter(({ type }) => type === "backup");
  expect(backups.map(({ source }) => source).sort()).toEqual(["profiles/editor/state.db", "profiles/writer/state.db"]);
  for (const backup of backups) expect(sha256(join(folder, backup.file))).toBe(backup.sha256);
  const rotated = [box.writer, box.editor].map(storedMessages);

  const restore = () => box.json(["rollback", "--restore-files", "--yes"], notingThreads(statuses));
  const altered = join(folder, backups[1].file);
  const { size } = fs.statSync(altered);
  fs.appendFileSync(altered, "x");
  expect(await restore()).toMatchObject({ exitCode: 4, error: { code: "backup_altered" } });
  fs.truncateSync(altered, size);
  expect(await restore()).toMatchObject({ exitCode: 0, outcome: "rolled_back" });
  expect([box.writer, box.editor].map(storedMessages)).toEqual(before);
  const saved = (name) => storedMessages({ storePath: join(folder, "before-restore-1/profiles", name, "state.db") });
  expect(["writer", "editor"].map(saved)).toEqual(rotated);
  expect(fs.readFileSync(statuses, "utf8")).toMatch(/^0{4,}$/);
});

test("a fault on the second thread keeps its code and its words, and leaves no copy", async () => {
  const { dir } = sampleRoom();
  const [path, to] = [join(dir, "damaged.db"), join(dir, "copies/copy.db")];
  fs.writeFileSync(path, "not a store ".repeat(100));
  const workerData = { name: "backUp", jobs: [{ path, to, sessions: [] }], next: new Int32Array(1) };
  const thread = new Worker(join(dirname(inject("cliPath")), "store-thread.cjs"), { workerData });
  const [[[, { reason }]]] = await Promise.all([once(thread, "message"), once(thread, "exit")]);
  const problem = receivedError(reason);
  expect(problem).toMatchObject({ kind: "refused", code: "store_corrupt", message: expect.stringContaining(path) });
  expect(problem.text.in("zh-TW")).toMatch(/\p{Script=Han}/u);
  expect(fs.readdirSync(dirname(to))).toEqual([]);
});

test("an answer is asked for again once its file has been written", () => {
  const path = join(sampleRoom().dir, "file");
  fs.writeFileSync(path, "one");
  let asked = 0;
  const ask = () => whileUnchanged("count", [path], () => ++asked);
  expect([ask(), ask()]).toEqual([1, 1]);
  fs.appendFileSync(path, "two");
  expect(ask()).toBe(2);
});
