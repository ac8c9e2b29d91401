import { join } from "node:path";
import fs from "fs-extra";
import { expect, test } from "vitest";
import { SampleDesktopRoom } from "../../src/demo/sample-desktop-room.ts";
import { openDatabase } from "../../src/hermes/store/connection.ts";
import { query, storedMessages } from "../support/rows.ts";
import { sampleRoom } from "../support/sample-room.ts";
import { sandbox } from "../support/sandbox.ts";

const stackTrace = /\n\s+at /;
const verdicts = ({ rooms }) => rooms[0].members.map(({ verdict }) => verdict);

test.each([["check"], ["repair", "--yes"], ["history"], []])(
  "with no home, %s names the folder and the next step",
  async (...args) => {
    const { cli, root } = sandbox();
    expect(await cli(args)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(`${root}. Name its folder with --home`),
    });
  },
);

test.each([
  [["check", "--room", "nowhere"], "Choose from: 編輯室"],
  [["repair", "--member", "nobody", "--yes"], "Choose from: writer, editor"],
  [["probe", "nobody"], "no Bot named “nobody”"],
  [["repair", "--action", "prune"], "compress, rotate, rescue, unblock"],
  [["repair", "--unattended", "--action", "rotate"], "cannot be used with"],
  [["repair", "--note", "absent.txt"], "absent.txt"],
  [["repair", "--hermes", "/no/such/hermes"], "not a program"],
  [["check", "--desktop-data", "/no/such/folder"], "does not exist"],
  [["check", "--lang", "fr"], "en, zh-TW, zh-CN"],
  [["history", "--delete-older-than", "-1"], "whole number"],
  [["rollback", "../elsewhere"], "no run “../elsewhere”"],
  [["rollback"], "No repair has changed this home"],
  [["rollback", "--member", "writer"], "undoes a whole run"],
  [["chek"], "unknown command 'chek'"],
])("%j is wrong usage", async (args, cause) => {
  const { exitCode, stderr } = await sampleRoom({ history: [] }).cli(args);
  expect({ exitCode, stderr }).toEqual({ exitCode: 2, stderr: expect.stringContaining(cause) });
  expect(stderr).not.toMatch(stackTrace);
});

test("a broken config is named with its line, and hides no other Bot", async () => {
  const { writer, cli, json } = sampleRoom({ history: [], turn: {} });
  writer.writeFile("config.yaml", "model:\n  default: a\n provider: [b\n");
  expect(verdicts(await json(["check"]))).toEqual(["config_error", "healthy"]);
  expect((await cli(["check"])).stdout).toMatch(/config\.yaml.*line \d/);
});

test("a corrupt store is named and refused, and does not keep another Bot from its repair", async () => {
  const { editor, json, rotate } = sampleRoom();
  fs.writeFileSync(editor.storePath, "not a database".repeat(100));
  expect(verdicts(await json(["check"]))).toEqual(["context_overflow", "storage_fault"]);
  expect(await json(["repair", "--member", "editor", "--yes"])).toMatchObject({
    exitCode: 4,
    error: { code: "store_corrupt" },
  });
  expect(await rotate()).toMatchObject({ exitCode: 0, members: [{ rotated: true }] });
  expect(fs.readFileSync(editor.storePath, "utf8")).toBe("not a database".repeat(100));
});

test("damage that only the backup's check finds stops the repair", async () => {
  const { writer, rotate } = sampleRoom();
  const [{ pageno }] = query(writer, "SELECT pageno FROM dbstat WHERE name = 'idx_sessions_started'");
  const descriptor = fs.openSync(writer.storePath, "r+");
  fs.writeSync(descriptor, Buffer.from([0, 0]), 0, 2, (pageno - 1) * 4096 + 3);
  fs.closeSync(descriptor);
  expect(await rotate()).toMatchObject({ outcome: "refused", exitCode: 4, error: { code: "store_corrupt" } });
});

test("a locked store is named, and loses nothing", async () => {
  const { writer, cli, rotateArguments } = sampleRoom();
  const messages = storedMessages(writer);
  const holder = openDatabase(writer.storePath);
  holder.exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
  const { exitCode, all } = await cli(rotateArguments, { all: true });
  holder.close();
  expect({ exitCode, all }).toEqual({ exitCode: 4, all: expect.stringContaining("is locked by another program") });
  expect(storedMessages(writer)).toEqual(messages);
});

test("a note past the limit, or not in UTF-8, is refused before anything is done", async () => {
  const { dir, rotate } = sampleRoom();
  const note = join(dir, "note.txt");
  fs.writeFileSync(note, "x".repeat(20_000));
  expect(await rotate("--note", note)).toMatchObject({ exitCode: 2, error: { code: "file_too_large" } });
  fs.writeFileSync(note, Buffer.from([0xa4, 0xa4, 0xa4, 0xe5]));
  expect(await rotate("--note", note)).toMatchObject({ exitCode: 2, error: { code: "not_utf8" } });
});

test("a room is found by id or by name in any case or width, and --action never spans rooms unasked", async () => {
  const { json, root, writer, room, rotate } = sampleRoom({ name: "Team A" });
  for (const name of [room.id, "team a", "Ｔｅａｍ　Ａ"])
    expect((await json(["check", "--room", name])).rooms).toMatchObject([{ id: room.id }]);
  const second = new SampleDesktopRoom({ name: "Team B", members: [writer] });
  second.addTurn(writer, second.addSession(writer));
  second.writeMirror(root);
  expect(await rotate()).toMatchObject({ exitCode: 2, error: { code: "ambiguous_room" } });
  expect(await rotate("--room", "Team B")).toMatchObject({ exitCode: 0, members: [{ room: second.id }] });
});

test("a room's name stays text in the terminal and in SQL", async () => {
  const name = "\x1b]0;x\x07\x9b2J'); DROP TABLE messages;--\u202e";
  const { cli, rotateArguments } = sampleRoom({ name });
  for (const args of [["check"], ["check", "--json"], rotateArguments, ["history"]]) {
    const { stdout } = await cli(args);
    expect(stdout).toContain("DROP TABLE");
    expect(stdout.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  }
});
