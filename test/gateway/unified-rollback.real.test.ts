import { expect, test } from "vitest";
import { writeStore } from "../../src/hermes/store/connection.ts";
import { hermesCode } from "../support/gateway-double/hermes-code.ts";
import { summaries } from "../support/gateway-double/mutations.ts";
import { overflowedRoom } from "../support/gateway-repair.ts";
import { describeOnBuilds } from "../support/real-hermes.ts";

async function repaired(prepare = () => {}) {
  const box = await overflowedRoom();
  const chat = box.writer.addSession({ title: "Shopping" }, [{ role: "user", content: "milk" }]);
  box.gateway.summariser = "grows";
  prepare(box.gateway);
  const original = { texts: box.texts(box.oldId), log: box.rooms()[0].log };
  expect(await box.repair()).toMatchObject({ outcome: "verified" });
  return { ...box, chat, original, rollback: (...args) => box.run(["rollback", "--yes", ...args]) };
}

function expectAsBefore(box) {
  expect(box.conversation()).toMatchObject({ sessionId: box.oldId, lineage: [box.oldId] });
  expect(box.session(box.oldId)).toMatchObject({ title: "Group: guide", pinned: 0, end_reason: null });
  expect({ texts: box.texts(box.oldId), log: box.rooms()[0].log }).toEqual(box.original);
}

describeOnBuilds("0.22.2")("rolling back a unified repair", () => {
  test.each([true, false])("it waits for the gateway to stop, then restores (in place: %s)", async (inPlace) => {
    const box = await repaired((gateway) => Object.assign(gateway, { compressInPlace: inPlace }));
    expect(await box.rollback()).toMatchObject({ exitCode: 4, outcome: "refused" });
    box.gateway.stop();
    expect(await box.rollback()).toMatchObject({ exitCode: 0, outcome: "rolled_back" });
    expectAsBefore(box);
  });

  const said = [{ role: "user", content: "said since" }];

  test.each(
    Object.entries({
      "a message in another chat": (box) => box.writer.addMessages(box.chat, said),
      "a turn in the new session": (box) => box.writer.addMessages(box.conversation().sessionId, said),
      "a chat of the room's owner": (box) => box.owner.addSession(),
      "a message in the room": (box) => box.room.discuss("thanks", {}),
      "a new room": (box) => box.addRoom({ id: "second" }),
      "a renamed chat": (box) =>
        writeStore(box.writer.storePath, (store) =>
          store.exec("UPDATE sessions SET title = 'x' WHERE title = 'Shopping'"),
        ),
    }),
  )("it will not rewind %s, unless told to restore files", async (_, change) => {
    const box = await repaired();
    change(box);
    box.gateway.stop();
    const refusal = await box.cli(["rollback", "--yes"]);
    expect([refusal.exitCode, refusal.stdout + refusal.stderr]).toEqual([
      4,
      expect.stringContaining("--restore-files"),
    ]);
    expect(box.conversation().lineage).toHaveLength(2);
    expect(await box.rollback("--restore-files")).toMatchObject({ outcome: "rolled_back" });
    expectAsBefore(box);
  });

  test("a compression alone is undone, but not once Hermes has compacted the idle chat again", async () => {
    const compressed = async () => {
      const box = await repaired((gateway) => Object.assign(gateway, { summariser: "works" }));
      box.gateway.stop();
      return box;
    };
    const alone = await compressed();
    expect(await alone.rollback()).toMatchObject({ outcome: "rolled_back" });
    expectAsBefore(alone);

    const idle = await compressed();
    expect(hermesCode(idle.writer, "compress", idle.oldId, { summary: summaries.works }).status).toBeUndefined();
    expect(await idle.rollback()).toMatchObject({ outcome: "refused", error: { code: "would_rewind" } });
    expect(await idle.rollback("--restore-files")).toMatchObject({ outcome: "rolled_back" });
    expectAsBefore(idle);
  });

  test("a compaction of Hermes' own is not counted as ours, however closely it follows", async () => {
    const box = await repaired((gateway) => {
      gateway.summariser = "works";
      gateway.once("session.mutate compress", ({ handle }) => {
        const result = handle();
        const writer = gateway.profiles.find(({ name }) => name === "writer");
        hermesCode(writer, "compress", result.target_session_id, { summary: "The guide is nearly done." });
        return result;
      });
    });
    box.gateway.stop();
    expect(await box.rollback()).toMatchObject({ outcome: "refused", error: { code: "would_rewind" } });
  });

  test("a bystander's newer messages are no obstacle, and stay", async () => {
    const box = await repaired();
    const id = box.room.addSession(box.editor, said);
    box.gateway.stop();
    expect(await box.rollback()).toMatchObject({ outcome: "rolled_back" });
    expect(box.seat("editor").sessions[0].sessionId).toBe(id);
  });

  test("a reset that was cut off before its reply is undone too", async () => {
    const box = await overflowedRoom();
    await box.repairKilledAt("session.mutate reset", "--action", "rotate");
    box.gateway.stop();
    expect(await box.run(["rollback", "--yes"])).toMatchObject({ outcome: "rolled_back" });
    expect(box.conversation().lineage).toEqual([box.oldId]);
  });
});
