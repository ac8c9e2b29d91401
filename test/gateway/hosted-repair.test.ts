import { expect, test } from "vitest";
import { sampleConversation } from "../../src/demo/sample-profile.ts";
import { gatewayHome } from "../support/gateway-home.ts";
import { activeTexts, session, storedMessages } from "../support/rows.ts";
import { fileHashes } from "../support/sandbox.ts";

const rotate = ["repair", "--yes", "--member", "writer", "--action", "rotate"];

test("a rotation makes an unlinked successor, which a rollback takes the title from again", async () => {
  const box = gatewayHome("hosted");
  const oldId = box.room.addSession(box.writer, sampleConversation(4));
  const before = storedMessages(box.writer);
  const roomSession = () => session(box.writer, box.seat("writer").sessions[0].sessionId);
  expect(await box.json(rotate)).toMatchObject({ exitCode: 3, outcome: "unverified" });
  expect(roomSession()).toMatchObject({
    title: "Group: guide",
    source: "bot_room",
    hidden: 1,
    parent_session_id: null,
  });
  expect(activeTexts(box.writer, roomSession().id)[0]).toContain("HANDOVER");
  expect(session(box.writer, oldId)).toMatchObject({ pinned: 1, hidden: 0, ended_at: null });

  expect(await box.json(["rollback", "--yes"])).toMatchObject({ exitCode: 0, outcome: "rolled_back" });
  expect(roomSession().id).toBe(oldId);
  expect(storedMessages(box.writer)).toEqual(expect.arrayContaining(before));
});

test.each([
  ["a frozen copy", () => gatewayHome("hosted", { row: { authority_gateway_id: "install:x:gateway-store" } })],
  ["a peer with a local namesake", () => gatewayHome("hosted", { members: [], peers: ["writer"] })],
])("%s is never touched", async (_, build) => {
  const box = build();
  box.room.addSession(box.writer, sampleConversation(4));
  const before = fileHashes(box.root);
  expect(await box.json(rotate)).toMatchObject({ exitCode: 4 });
  expect(fileHashes(box.root)).toEqual(before);
});
