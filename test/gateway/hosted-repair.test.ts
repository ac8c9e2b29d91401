import { expect, test, vi } from "vitest";
import { SampleGatewayRoom } from "../../src/demo/sample-gateway-room.ts";
import { SampleProfile, sampleConversation } from "../../src/demo/sample-profile.ts";
import { faults } from "../support/gateway-double/gateway-double.ts";
import { row } from "../support/gateway-double/turns.ts";
import { gatewayHome } from "../support/gateway-home.ts";
import { overflowedRoom } from "../support/gateway-repair.ts";
import { describeWithHermes, hermesPath, realHermes } from "../support/real-hermes.ts";
import { fileHashes } from "../support/sandbox.ts";

const rotate = ["--action", "rotate"];

test("a rotation makes an unlinked successor, and `verify` proves it once Hermes runs again", async () => {
  const box = await overflowedRoom("hosted", { running: false });
  const before = box.texts(box.oldId);
  expect(await box.repair(...rotate)).toMatchObject({ exitCode: 3, outcome: "unverified" });
  const { sessionId } = box.conversation();
  const successor = { title: "Group: guide", source: "bot_room", hidden: 1, parent_session_id: null };
  expect(box.session(sessionId)).toMatchObject(successor);
  expect(box.session(box.oldId)).toMatchObject({ pinned: 1, hidden: 0, ended_at: null });
  expect(box.texts(sessionId)[0]).toContain("HANDOVER");

  box.gateway.start();
  box.gateway.once("groups.send", faults.loseReply);
  expect(await box.run(["verify", "--yes"])).toMatchObject({ exitCode: 0, outcome: "verified" });
  expect(box.markersPosted().map(({ text }) => text.includes("HANDOVER"))).toEqual([false]);
  expect(box.texts(box.oldId)).toEqual(before);

  box.gateway.stop();
  expect(await box.run(["rollback", "--yes"])).toMatchObject({ exitCode: 0, outcome: "rolled_back" });
  expect(box.conversation().sessionId).toBe(box.oldId);
  expect(box.texts(sessionId), "what was said since is kept").toHaveLength(4);
});

test("a backend that accepts the marker and posts nothing proves nothing", async () => {
  const box = await overflowedRoom("hosted", { running: false });
  await box.repair(...rotate);
  box.gateway.start();
  box.gateway.once("groups.send", () => ({ accepted: true, event: { event_id: "user:none", seq: 99 } }));
  expect(await box.run(["verify", "--yes"])).toMatchObject({ outcome: "unverified" });
});

test("one run waits for Hermes to quit, rotates, waits for it to start, and proves the repair", async () => {
  const box = await overflowedRoom("hosted");
  const command = box.cli(["repair", "--yes", "--wait", "--member", "writer", ...rotate], { timeout: 90_000 });
  let screen = "";
  command.stdout.on("data", (text) => {
    screen += text;
  });
  const asked = (words) => vi.waitFor(() => expect(screen).toMatch(words), { timeout: 60_000 });
  await asked(/quit/i);
  box.gateway.stop();
  await asked(/Start Hermes now/);
  box.gateway.start();
  expect((await command).exitCode).toBe(0);
  expect(box.texts(box.conversation().sessionId).at(-1)).toBe("ready");
});

test("nothing is written while the backend runs", async () => {
  const box = await overflowedRoom("hosted");
  expect(await box.repair(...rotate)).toMatchObject({ exitCode: 4, outcome: "refused" });
  expect(box.conversation().sessionId).toBe(box.oldId);
});

test.each([
  ["a frozen copy", () => gatewayHome("hosted", { row: { authority_gateway_id: "install:x:gateway-store" } })],
  ["a peer with a local namesake", () => gatewayHome("hosted", { members: [], peers: ["writer"] })],
])("%s is never touched", async (_, build) => {
  const box = build();
  box.room.addSession(box.writer, sampleConversation(4));
  const before = fileHashes(box.root);
  expect(await box.json(["repair", "--yes", "--member", "writer", ...rotate])).toMatchObject({ exitCode: 4 });
  expect(fileHashes(box.root)).toEqual(before);
});

describeWithHermes("with the real Hermes", () => {
  test("a hosted member is compressed over stdio, and keeps its title", async () => {
    const box = await realHermes();
    const writer = box.addProfile("writer");
    await writer.seed({ id: "room-session", title: "Group: guide", messages: sampleConversation(60, 4800) });
    const owner = new SampleProfile(box.root, "default");
    new SampleGatewayRoom({ id: "guide", name: "Field guide", engine: "hosted", owner, members: [writer] });
    const args = ["repair", "--yes", "--action", "compress", "--no-marker", "--hermes", hermesPath];
    expect(await box.json(args)).toMatchObject({ exitCode: 0, members: [{ room: "guide", rotated: false }] });
    const session = row(writer.storePath, "SELECT * FROM sessions WHERE title = 'Group: guide'");
    expect(session).toMatchObject({ id: "room-session", ended_at: null });
    expect(session.message_count).toBeLessThan(40);
  });
});
