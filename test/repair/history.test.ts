import { basename, join } from "node:path";
import fs from "fs-extra";
import { expect, test } from "vitest";
import { writeStore } from "../../src/hermes/store/connection.ts";
import { runsFolder } from "../../src/system/folders.ts";
import { activeTexts, query, storedMessages } from "../support/rows.ts";
import { sampleRoom } from "../support/sample-room.ts";
import { fileHashes, sandbox } from "../support/sandbox.ts";

const deleteAll = ["history", "--delete-older-than", "0"];

test("history lists runs with their disk use, and deletes backups only when asked and old enough", async () => {
  const { rotate, json } = sampleRoom();
  const { run, folder } = await rotate();
  const listed = await json(["history"]);
  expect(listed.runs).toMatchObject([
    { id: run, outcome: "unverified", members: [{ profile: "writer", action: "rotate" }] },
  ]);
  expect(listed.bytes).toBeGreaterThan(1_000_000);
  expect((await json(deleteAll)).exitCode).toBe(4);
  expect((await json([...deleteAll, "--dry-run"])).bytes).toBe(listed.bytes);
  expect(await json(["history", "--delete-older-than", "30", "--yes"])).toMatchObject({
    deleted: [],
    bytes: listed.bytes,
  });
  const after = await json([...deleteAll, "--yes"]);
  expect(after).toMatchObject({ deleted: [run], runs: [{ id: run, backupsDeleted: true }] });
  // The handover note stays, in its own file and in the plan: it may hold the only copy of what the user added to it.
  expect(Object.keys(fileHashes(folder)).sort()).toEqual([
    join("checkpoints/1-writer/handover.md"),
    "journal.jsonl",
    "run.json",
  ]);
  const noteBytes = fs.statSync(join(folder, "checkpoints/1-writer/handover.md")).size;
  expect(after.bytes - 2 * noteBytes).toBeLessThan(50_000);
});

test.each([
  ["a backup", (box) => box.rotate(), "editor"],
  ["a checkpoint", (box) => box.json(["checkpoint", "--yes"]), "writer"],
])("%s that holds a message Hermes no longer has is kept", async (_, makeRun, loser) => {
  const box = sampleRoom();
  const { run } = await makeRun(box);
  writeStore(box[loser].storePath, (store) => store.exec("DELETE FROM messages WHERE id = 1"));
  expect(await box.json([...deleteAll, "--yes"])).toMatchObject({ deleted: [], kept: [run] });
});

test("a damaged run, or one of a later format, is named and hides no other", async () => {
  const { rotate, json } = sampleRoom();
  const [first, second] = [await rotate(), await rotate()];
  const path = join(second.folder, "run.json");
  fs.writeJsonSync(path, { ...fs.readJsonSync(path), format: 99 });
  expect(await json(["history"])).toMatchObject({ runs: [{ id: first.run }], damaged: [second.run] });
  expect(await json(["rollback", "--yes"])).toMatchObject({ exitCode: 4, error: { code: "run_too_new" } });
  fs.appendFileSync(join(first.folder, "journal.jsonl"), "nonsense\n");
  expect(await json(["rollback", first.run, "--yes"])).toMatchObject({ exitCode: 4, error: { code: "run_damaged" } });
});

// One folder for each format ever released, beside the home that its run left. Never edit or regenerate one.
const fixtures = join(import.meta.dirname, "../fixtures/run-formats");

test.each(fs.readdirSync(fixtures))("a run folder of %s opens, and is rolled back", async (format) => {
  const box = sandbox();
  fs.copySync(join(fixtures, format, "home"), box.root);
  const desktopData = join(box.dir, "Hermes");
  fs.copySync(join(fixtures, format, "desktop"), desktopData);
  const [id] = fs.readdirSync(join(fixtures, format, "runs"));
  const folder = join(runsFolder(box.backups, box), id);
  fs.copySync(join(fixtures, format, "runs", id), folder);
  const { runs, damaged } = await box.json(["history"]);
  expect({ runs, damaged }).toMatchObject({ runs: [{ id: basename(folder), outcome: "unverified" }], damaged: [] });

  const stores = runs[0].members.map(({ profile }) =>
    [box.root, join(folder, "backup")].map((root) => ({ storePath: join(root, "profiles", profile, "state.db") })),
  );
  const present = stores.map(([live]) => storedMessages(live));
  expect(await box.json(["rollback", "--yes", "--desktop-data", desktopData])).toMatchObject({
    outcome: "rolled_back",
    exitCode: 0,
  });
  expect(stores.map(([live]) => storedMessages(live))).toEqual(present);
  for (const [live, saved] of stores) {
    const [original] = query(saved, "SELECT id, title, pinned, hidden, end_reason FROM sessions");
    expect(query(live, "SELECT id, title, pinned, hidden, end_reason FROM sessions WHERE id = ?", original.id)).toEqual(
      [original],
    );
    expect(activeTexts(live, original.id)).toEqual(activeTexts(saved, original.id));
  }
});
