import { join } from "node:path";
import fs from "fs-extra";
import { expect, test } from "vitest";
import { sampleConversation } from "../../src/demo/sample-profile.ts";
import { openDatabase, readStore, writeStore } from "../../src/hermes/store/connection.ts";
import { tipIdOf } from "../../src/hermes/store/sessions.ts";
import { tokensInText } from "../../src/hermes/store/size.ts";
import { addCjkIndex } from "../support/cjk-index.ts";
import { stdioDouble } from "../support/faults.ts";
import { activeTexts, query, session, storedMessages } from "../support/rows.ts";
import { sampleRoom } from "../support/sample-room.ts";

const reach = (profile, id) => readStore(profile.storePath, (store) => tipIdOf(store, id));

test("on a later schema the retired row is pinned and shown, and the successor is hidden and has no pin", async () => {
  const { rotate, writer, oldId, title } = sampleRoom();
  const { members, acceptance, outcome, exitCode } = await rotate();
  expect({ outcome, exitCode }).toEqual({ outcome: "unverified", exitCode: 0 });
  expect(session(writer, oldId)).toMatchObject({
    pinned: 1,
    hidden: 0,
    end_reason: "compression",
    title: expect.stringMatching(/^Retired .* 編輯室 /),
  });
  expect(session(writer, members[0].sessionId)).toMatchObject({
    pinned: 0,
    hidden: 1,
    title,
    parent_session_id: oldId,
    model: "acme/owl-2",
    message_count: 2,
  });
  expect(acceptance.map(({ check, state }) => `${check} ${state}`)).toEqual([
    "room passed",
    "messages passed",
    "search passed",
    "session passed",
    "pin passed",
    "handover passed",
    "marker pending",
  ]);
});

test("where the store has no pins, none is reported and no column is added", async () => {
  const { rotate, writer, oldId } = sampleRoom({ era: "0.19" });
  expect((await rotate()).acceptance.map(({ check }) => check)).not.toContain("pin");
  expect(session(writer, oldId)).not.toHaveProperty("pinned");
});

test("a store with a CJK index is rotated, and the handover travels in the marker", async () => {
  const { json, writer, oldId } = sampleRoom();
  const store = openDatabase(writer.storePath);
  addCjkIndex(store);
  store.close();
  const messages = storedMessages(writer);
  const { members, postedNotes } = await json([
    "repair",
    "--action",
    "rotate",
    "--member",
    "writer",
    "--watched",
    "--yes",
  ]);
  expect(reach(writer, oldId)).toBe(members[0].sessionId);
  expect(storedMessages(writer)).toEqual(messages);
  expect(postedNotes[0].note).toContain("[CONTEXT HANDOVER");
  expect(members[0].marker.text).toContain(postedNotes[0].note);
  expect(await json(["rollback", "--yes"])).toMatchObject({ outcome: "rolled_back" });
});

test("every member's store is backed up, and the checkpoint holds compacted rows too", async () => {
  const compacted = { role: "user", content: "long ago", active: 0, compacted: 1 };
  const { rotate, writer, editor } = sampleRoom({ history: [compacted, ...sampleConversation(4)] });
  const messages = [storedMessages(writer), storedMessages(editor)];
  const { folder } = await rotate();
  expect(
    ["writer", "editor"].map((name) =>
      storedMessages({ storePath: join(folder, "backup/profiles", name, "state.db") }),
    ),
  ).toEqual(messages);
  const lines = fs
    .readFileSync(join(folder, "checkpoints/1-writer/transcript.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines.filter(({ type }) => type === "message").map(({ content }) => content)).toEqual(
    messages[0].map(({ content }) => content),
  );
});

test("the handover note has the user's notes, the summary, open tasks, files and recent exchanges, and stays small", async () => {
  const todos = [
    { content: "Check the maps", status: "pending" },
    { content: "Pick a title", status: "completed" },
  ];
  const history = [
    {
      role: "user",
      content: "[CONTEXT COMPACTION — REFERENCE ONLY] Framing.\nTwelve birds were chosen.\n--- END OF CONTEXT SUMMARY",
    },
    ...sampleConversation(200, 9000),
    { role: "tool", tool_name: "todo", content: JSON.stringify({ todos }) },
    { role: "assistant", content: "I wrote 章節/喜鵲.md today." },
  ];
  const { rotate, writer, dir } = sampleRoom({ history });
  fs.writeFileSync(join(dir, "note.txt"), "\ufeff請用繁體中文。\r\nKeep it short.\r\n");
  const { members } = await rotate("--note", join(dir, "note.txt"), "--lang", "zh-TW");
  const [note] = activeTexts(writer, members[0].sessionId);
  for (const part of [
    "交接筆記",
    "請用繁體中文。\nKeep it short.",
    "Twelve birds were chosen.",
    "- Check the maps",
    "- 章節/喜鵲.md",
    "Where do we stand?",
  ])
    expect(note).toContain(part);
  expect(note).not.toMatch(/Pick a title|Rules for this room|Framing/);
  // The user's words may fill a tenth of the window, and the rest gets 15% more.
  expect(tokensInText(note)).toBeLessThan(128_000 * 0.12);
});

test("runs are undone newest first, and a second rollback does nothing", async () => {
  const { rotate, json, writer, oldId, title } = sampleRoom();
  const [first, second] = [await rotate(), await rotate()];
  expect(await json(["rollback", first.run, "--yes"])).toMatchObject({ exitCode: 4, error: { code: "later_run" } });
  expect(await json(["rollback", "--yes"])).toMatchObject({ run: second.run, outcome: "rolled_back" });
  expect(await json(["rollback", "--yes"])).toMatchObject({ run: second.run, outcome: "nothing_to_do", exitCode: 0 });
  expect(await json(["rollback", first.run, "--yes"])).toMatchObject({ outcome: "rolled_back" });
  expect([oldId, first.members[0].sessionId, second.members[0].sessionId].map((id) => reach(writer, id))).toEqual([
    oldId,
    oldId,
    oldId,
  ]);
  expect(session(writer, oldId)).toMatchObject({ title, pinned: 0, hidden: 1, ended_at: null });
  expect((await json(["check"])).rooms).toMatchObject([
    { members: [{ sessionId: oldId, verdict: "context_overflow" }, { verdict: "healthy" }] },
  ]);
});

test("--restore-files says what it would rewind, keeps the present state, and leaves other members' stores alone", async () => {
  const { rotate, json, writer, editor, editorId } = sampleRoom();
  const before = storedMessages(writer);
  const { folder, members } = await rotate();
  writer.addMessages(members[0].sessionId, sampleConversation(3));
  editor.addMessages(editorId, sampleConversation(3));
  const present = [storedMessages(writer), storedMessages(editor)];
  expect((await json(["rollback", "--restore-files", "--dry-run"])).steps).toMatchObject([
    { text: expect.stringMatching(/rewinds 3 newer messages,/) },
  ]);
  expect(await json(["rollback", "--restore-files", "--yes"])).toMatchObject({ outcome: "rolled_back", exitCode: 0 });
  expect(storedMessages(writer)).toEqual(before);
  expect([
    storedMessages({ storePath: join(folder, "before-restore-1/profiles/writer/state.db") }),
    storedMessages(editor),
  ]).toEqual(present);
});

test("--restore-files replaces a corrupt store, and keeps its bytes", async () => {
  const { rotate, json, writer } = sampleRoom();
  const before = storedMessages(writer);
  const { folder } = await rotate();
  fs.writeFileSync(writer.storePath, "not a database".repeat(100));
  expect(await json(["rollback", "--restore-files", "--yes"])).toMatchObject({ outcome: "rolled_back" });
  expect(storedMessages(writer)).toEqual(before);
  expect(fs.readFileSync(join(folder, "before-restore-1/profiles/writer/state.db"), "utf8")).toContain(
    "not a database",
  );
});

test("undoing a compression that a restore has already rewound hides no newer message", async () => {
  const { json, writer, oldId } = sampleRoom();
  const { folder } = await json(["repair", "--no-marker", "--yes", "--hermes", stdioDouble]);
  for (const ending of ["-wal", "-shm"]) fs.removeSync(writer.storePath + ending);
  fs.copySync(join(folder, "backup/profiles/writer/state.db"), writer.storePath);
  writer.addMessages(oldId, sampleConversation(4));
  const active = activeTexts(writer, oldId);
  await json(["rollback", "--yes"]);
  expect(activeTexts(writer, oldId)).toEqual(active);
});

test("verify does not pass a run whose old messages have since been changed", async () => {
  const { rotate, json, writer } = sampleRoom();
  await rotate();
  writeStore(writer.storePath, (store) =>
    store.exec("DELETE FROM messages WHERE id = 1; UPDATE messages SET content = 'x' WHERE id = 2"),
  );
  const { acceptance, ...result } = await json(["verify", "--no-marker", "--yes"]);
  expect(result).toMatchObject({ outcome: "unverified", exitCode: 1 });
  expect(acceptance).toContainEqual(
    expect.objectContaining({
      check: "messages",
      state: "failed",
      text: expect.stringContaining("2 old messages are missing or changed"),
    }),
  );
});

test("without a terminal or --yes, the plan is shown and nothing is written", async () => {
  const { cli, backups, writer } = sampleRoom();
  for (const command of ["repair", "checkpoint"]) {
    expect(await cli([command])).toMatchObject({
      exitCode: 4,
      stdout: expect.stringContaining("The plan"),
      stderr: expect.stringContaining("--yes"),
    });
  }
  expect(fs.existsSync(backups)).toBe(false);
  expect(query(writer, "SELECT id FROM sessions")).toHaveLength(1);
});
