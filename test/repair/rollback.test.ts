import { join } from "node:path";
import fs from "fs-extra";
import { expect, test } from "vitest";
import { SampleDesktopRoom } from "../../src/demo/sample-desktop-room.ts";
import { sampleConversation } from "../../src/demo/sample-profile.ts";
import { writeStore } from "../../src/hermes/store/connection.ts";
import { stdioDouble } from "../support/faults.ts";
import { journalOf, session, storedMessages } from "../support/rows.ts";
import { sampleRoom } from "../support/sample-room.ts";

// What users do between a repair and its rollback is in test/faults/sequences.real.test.ts.

const smallRoom = () => sampleRoom({ history: sampleConversation(10, 100) });
const inStore = (profile, sql) => writeStore(profile.storePath, (store) => store.exec(sql));

test("a change that fails its readback stays in force, and the advised restore undoes it", async () => {
  const { rotate, json, writer, oldId, title } = smallRoom();
  const { run, folder } = await rotate();
  // Resume follows this child, so the old id no longer ends at the old session.
  writer.addSession({ parent_session_id: oldId }, sampleConversation(2));
  const result = await json(["rollback", "--yes"]);
  expect(result).toMatchObject({ outcome: "unverified", exitCode: 1, steps: [{ status: "failed" }] });
  expect(result.acceptance.at(-1).text).toContain(`rollback ${run} --restore-files`);
  expect(journalOf(folder).map(({ type }) => type)).not.toContain("undone");
  expect(await json(["rollback", run, "--restore-files", "--yes"])).toMatchObject({ outcome: "rolled_back" });
  expect(session(writer, oldId)).toMatchObject({ title });
});

test("a message that the user deleted is not held against the rollback", async () => {
  const { rotate, json, writer } = smallRoom();
  await rotate();
  inStore(writer, "DELETE FROM messages WHERE id = 1");
  const result = await json(["rollback", "--yes"]);
  expect(result).toMatchObject({ outcome: "rolled_back", exitCode: 0 });
  expect(result.acceptance[0].text).toMatch(/ 1 old message had been .* is still in the backup/);
});

test("with nothing left to undo in the latest run, the command for the one before is shown", async () => {
  const { rotate, cli } = smallRoom();
  const [first] = [await rotate(), await rotate()];
  for (const heading of ["Rolled back", "Nothing was undone"]) {
    const { stdout } = await cli(["rollback", "--yes"]);
    expect(stdout).toContain(heading);
    expect(stdout).toContain(`Another repair, ${first.run}, is still in force`);
    expect(stdout).toContain(`rollback ${first.run} --home`);
  }
});

test("runs from before there was an order go by their time, and a new one follows them whatever the clock says", async () => {
  const { rotate, json } = smallRoom();
  const older = [await rotate(), await rotate()];
  for (const { folder } of older) {
    const { order: _, ...file } = fs.readJsonSync(join(folder, "run.json"));
    file.plan.createdAt += 86_400_000;
    fs.writeJsonSync(join(folder, "run.json"), file);
  }
  const newest = await rotate();
  expect((await json(["history"])).runs.map(({ id }) => id)).toEqual([newest.run, older[1].run, older[0].run]);
});

test("profiles that have swapped names each keep their own store", async () => {
  const { rotate, json, root, writer, editor } = smallRoom();
  const [writers, editors] = [storedMessages(writer), storedMessages(editor)];
  await rotate();
  for (const [from, to] of [
    ["writer", "x"],
    ["editor", "writer"],
    ["x", "editor"],
  ])
    fs.renameSync(join(root, "profiles", from), join(root, "profiles", to));
  expect(await json(["rollback", "--restore-files", "--yes"])).toMatchObject({
    outcome: "rolled_back",
    members: [{ profile: "editor" }],
  });
  expect([storedMessages(editor), storedMessages(writer)]).toEqual([writers, editors]);
});

test("a profile that took the name of a deleted one is not given that one's backup", async () => {
  const { rotate, json, writer, editor } = smallRoom();
  await rotate();
  fs.moveSync(writer.dir, editor.dir, { overwrite: true });
  expect(await json(["rollback", "--restore-files", "--yes"])).toMatchObject({
    exitCode: 4,
    error: { message: expect.stringContaining("hermes profile rename editor writer") },
  });
  fs.moveSync(editor.dir, writer.dir);
  expect(await json(["rollback", "--yes"])).toMatchObject({ outcome: "rolled_back" });
});

test("a kind of change that this version does not know is refused, and never journalled as undone", async () => {
  const { rotate, json } = smallRoom();
  const path = join((await rotate()).folder, "journal.jsonl");
  const journal = fs.readFileSync(path, "utf8").replace('"kind":"rotation"', '"kind":"other"');
  fs.writeFileSync(path, journal);
  expect(await json(["rollback", "--yes"])).toMatchObject({ exitCode: 4, error: { code: "run_damaged" } });
  expect(fs.readFileSync(path, "utf8")).toBe(journal);
});

test("with the successor deleted, the room gets its old session back", async () => {
  const { rotate, json, writer, oldId, title } = smallRoom();
  const { sessionId } = (await rotate()).members[0];
  inStore(
    writer,
    `DELETE FROM messages WHERE session_id = '${sessionId}'; DELETE FROM sessions WHERE id = '${sessionId}'`,
  );
  expect(await json(["rollback", "--yes"])).toMatchObject({ outcome: "rolled_back" });
  expect(session(writer, oldId)).toMatchObject({ title, end_reason: null, ended_at: null });
});

test("the backup of a deleted profile is kept", async () => {
  const { rotate, json, writer } = smallRoom();
  const { run } = await rotate();
  fs.removeSync(writer.dir);
  expect(await json(["history", "--delete-older-than", "0", "--yes"])).toMatchObject({ deleted: [], kept: [run] });
});

test("a restore counts what was said since, and not the repair's own rows", async () => {
  const { json, rotate, writer } = sampleRoom();
  const { run } = await json(["repair", "--yes", "--no-marker", "--hermes", stdioDouble]);
  const [{ sessionId }] = (await rotate()).members;
  const marker = [
    { role: "user", content: "[System: hermes-fix HF-0123abcd]" },
    { role: "assistant", content: "HF-0123abcd" },
  ];
  writer.addMessages(sessionId, [...marker, ...sampleConversation(2)]);
  await json(["rollback", "--yes"]);
  const { steps } = await json(["rollback", run, "--restore-files", "--dry-run"]);
  expect(steps[0].text).toContain("rewinds 2 newer messages");
});

test("restoring a later run's backup does not bring back an earlier run that was undone in between", async () => {
  const { json, rotate, room, writer, oldId, title } = smallRoom();
  const other = new SampleDesktopRoom({ name: "Other", members: [writer] });
  const otherId = other.addSession(writer);
  other.addTurn(writer, otherId);
  const [first, second] = [await rotate("--room", room.id), await rotate("--room", other.id)];
  expect(await json(["rollback", first.run, "--yes"])).toMatchObject({ outcome: "rolled_back" });
  expect(await json(["rollback", second.run, "--restore-files", "--yes"])).toMatchObject({ outcome: "rolled_back" });
  expect(session(writer, oldId)).toMatchObject({ title, end_reason: null });
  expect(session(writer, otherId)).toMatchObject({ title: `Group: ${other.id}`, end_reason: null });
});

test("undoing the compression of a session that had overflowed says that it will again", async () => {
  const { json } = sampleRoom();
  await json(["repair", "--no-marker", "--yes", "--hermes", stdioDouble]);
  const { steps } = await json(["rollback", "--dry-run"]);
  expect(steps).toMatchObject([{ text: expect.stringMatching(/compress.*too long for its model/) }]);
});
