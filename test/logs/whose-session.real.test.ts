import { expect, test } from "vitest";
import { sampleConversation } from "../../src/demo/sample-profile.ts";
import { serve, until } from "../support/real-backend.ts";
import { describeOnBuilds, describeWithHermes } from "../support/real-hermes.ts";
import { ask, oldId, realRoom, roomTitle } from "../support/real-room.ts";

describeWithHermes("a room's session that the user branched", () => {
  test("is still the room's, after a chat in the branch", async () => {
    const { writer, json } = await realRoom({ messages: 4 });
    const backend = await writer.start();
    const { session_id } = await backend.call("session.resume", { session_id: oldId });
    await backend.turn(oldId, ask("Hello"));
    const { title } = await backend.call("session.branch", { session_id });
    expect(title).toBe(`${roomTitle} #2`);
    expect((await backend.turn(title, "What if?")).reached).not.toBe(oldId);
    await backend.quit();
    expect((await json(["check"])).rooms).toMatchObject([{ members: [{ sessionId: oldId }] }]);
  });
});

describeOnBuilds("0.20.6")("two Bots that compress at once in one backend", () => {
  test("only the one whose summariser failed is blamed", async () => {
    const room = await realRoom();
    const { provider } = room;
    const summariser = { provider: "custom", model: "aux-2", base_url: provider.url, api_key: "k-aux" };
    const editor = room.addProfile("editor", {
      auxiliary: { compression: { ...summariser, context_length: 128_000 } },
    });
    const editorId = "20261009_101600_d4e5f6";
    await editor.seed({ id: editorId, title: roomTitle, messages: sampleConversation(120, 4800) });
    const backend = await serve(room);
    const asked = (model) => until(() => provider.requests.some((request) => request.model === model));
    const ended = (count) => until(() => backend.events.filter(({ type }) => type === "message.complete")[count - 1]);
    // The writer's summary fails while the editor's, which began later, is still being written.
    const refusal = { status: 401, message: "Invalid key" };
    provider.models["aux-m"] = () => asked("aux-2").then(() => refusal);
    provider.models["main-m"] = ({ tools }) => (tools ? undefined : refusal);
    provider.models["fb-m"] = provider.models["main-m"];
    provider.models["aux-2"] = () => ended(1).then(() => ({ text: "## Active Task\nEdit the guide." }));
    const prompt = async (profile, id) => {
      const { session_id } = await backend.call("session.resume", { session_id: id, profile });
      await backend.call("prompt.submit", { session_id, text: ask("Go on") });
    };
    await prompt("writer", oldId);
    await asked("aux-m");
    await prompt("editor", editorId);
    await ended(2);
    await backend.quit();
    const { members } = (await room.json(["check"])).rooms[0];
    const blamed = members.filter(({ findings }) => findings.some(({ code }) => code === "summarizer_down"));
    expect(members).toHaveLength(2);
    expect(blamed.map(({ profile }) => profile)).toEqual(["writer"]);
  });
});
