import { expect, test } from "vitest";
import { sampleConversation } from "../../src/demo/sample-profile.ts";
import { writeStore } from "../../src/hermes/store/connection.ts";
import { insertRow } from "../../src/hermes/store/schema.ts";
import { faults } from "../support/gateway-double/gateway-double.ts";
import { overflowedRoom } from "../support/gateway-repair.ts";
import { describeOnBuilds } from "../support/real-hermes.ts";

async function blockedRoom({ task = "indeterminate" } = {}) {
  const box = await overflowedRoom({ messages: sampleConversation(4) });
  if (task) box.room.setTask(box.room.ask("@writer go on"), "writer", task, { execution_generation: 3, updated_at: 1 });
  if (task !== "stopping") {
    const admission = { admission_id: "a1", target_session_id: box.oldId, status: "unknown", generation: 9 };
    writeStore(box.writer.storePath, (store) => insertRow(store, "session_admissions", admission));
  }
  return box;
}

describeOnBuilds("0.22.2")("unblocking through the gateway double", () => {
  test.each([
    ["indeterminate", "groups.discard"],
    [null, "prompt.resolve_unknown"],
    ["stopping", "groups.stop"],
  ])("task %s: cleared by %s, although its reply is lost", async (task, method) => {
    const box = await blockedRoom({ task });
    box.gateway.once(method, faults.loseReply);
    const members = [{ verdict: "room_blocked", action: "unblock", sessionId: box.oldId }];
    expect(await box.repair()).toMatchObject({ exitCode: 0, outcome: "verified", members });
    const [first, ...repeats] = box.gateway.callsTo(method);
    expect(repeats).toEqual([first]);
    expect(box.rooms()[0]).toMatchObject({ busy: false, seats: [{ blocker: null }, {}] });
  });

  test("a member that nothing blocks needs no unblocking", async () => {
    const box = await overflowedRoom({ messages: sampleConversation(4) });
    expect(await box.repair("--action", "unblock")).toMatchObject({ exitCode: 0, outcome: "nothing_to_do", run: null });
  });

  test("an unblock that was killed is finished", async () => {
    const box = await blockedRoom();
    await box.repairKilledAt("groups.discard", "--action", "unblock");
    expect(await box.repair("--action", "unblock")).toMatchObject({ outcome: "verified" });
  });

  test("a discard that changes nothing is unverified, and no marker joins the queue", async () => {
    const box = await blockedRoom();
    box.gateway.once("groups.discard", faults.changeNothing);
    expect(await box.repair()).toMatchObject({ outcome: "unverified" });
    expect(box.markersPosted()).toEqual([]);
  });
});
