import { join } from "node:path";
import fs from "fs-extra";
import { expect, test } from "vitest";
import { sampleConversation } from "../../src/demo/sample-profile.ts";
import { writeColumns } from "../../src/hermes/store/columns.ts";
import { writeStore } from "../../src/hermes/store/connection.ts";
import { stdioDouble } from "../support/faults.ts";
import { session, storedMessages } from "../support/rows.ts";
import { sampleRoom } from "../support/sample-room.ts";

const address = "https://old.example/v1?token=hunter2-hunter2";
const oldRoute = {
  model: "lark-1",
  billing_provider: "nous",
  billing_base_url: address,
  model_config: JSON.stringify({ max_iterations: 9, provider: "nous", base_url: address, gateway_runtime: {} }),
};

function onOldRoute(options = { history: sampleConversation(6, 100), turn: {} }) {
  const box = sampleRoom(options);
  const write = (columns) => writeStore(box.writer.storePath, (store) => writeColumns(store, box.oldId, columns));
  write(oldRoute);
  const reroute = (...more) =>
    box.json(["repair", "--action", "reroute", "--member", "writer", "--no-marker", "--yes", ...more]);
  return { ...box, write, reroute, row: () => session(box.writer, box.oldId) };
}

test("only the route changes, its address stays out of the journal, and rollback is exact", async () => {
  const box = onOldRoute();
  const [before, messages] = [box.row(), storedMessages(box.writer)];
  const { folder, members } = await box.reroute();
  expect(members).toMatchObject([{ action: "reroute", rotated: false, sessionId: box.oldId }]);
  expect(box.row()).toEqual({
    ...before,
    model: expect.not.stringContaining("lark"),
    billing_provider: null,
    billing_base_url: null,
    model_config: '{"max_iterations":9}',
  });
  expect(storedMessages(box.writer)).toEqual(messages);
  for (const file of ["run.json", "journal.jsonl"])
    expect(fs.readFileSync(join(folder, file), "utf8")).not.toContain("hunter2");
  expect(await box.json(["rollback", "--yes"])).toMatchObject({ outcome: "rolled_back" });
  expect(box.row()).toEqual(before);
});

test("rollback keeps a model that the user has picked since", async () => {
  const box = onOldRoute();
  await box.reroute();
  box.write({ model: "picked-1" });
  expect(await box.json(["rollback", "--yes"])).toMatchObject({ outcome: "rolled_back" });
  expect(box.row()).toMatchObject({ model: "picked-1", billing_provider: null });
});

test("a conversation that does not fit the new model is compressed too", async () => {
  const { steps } = await onOldRoute({}).reroute("--hermes", stdioDouble);
  const done = steps.filter(({ status }) => status === "done").map(({ step }) => step);
  expect(done).toEqual(["backup", "checkpoint", "reroute", "compress", "readback", "acceptance"]);
});

test("a playbook that does not list the step still takes it", async () => {
  const box = onOldRoute();
  const path = join(box.dir, "own.yaml");
  const steps = ["backup", "checkpoint", "rotate", "readback", "acceptance"].map((step) => ({ step }));
  fs.writeJsonSync(path, { level: 2, steps });
  expect(await box.reroute("--playbook", path)).toMatchObject({ members: [{ rotated: false }] });
  expect(box.row().billing_provider).toBeNull();
});
