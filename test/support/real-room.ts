import { roomPrompt } from "../../src/demo/sample-desktop-room.ts";
import { sampleConversation } from "../../src/demo/sample-profile.ts";
import { hermesPath, realHermes } from "./real-hermes.ts";

export const oldId = "20261009_101500_a1b2c3";
export const roomTitle = "Group: rmfk2x9ab-4k7qz";
export const ask = (text) => roomPrompt("編輯室", "writer", text);

/** A real Hermes whose Bot `writer` sits in one room. 120 messages of this size overflow its window. */
export async function realRoom({ messages = 120, config = {} } = {}) {
  const hermes = await realHermes();
  const writer = hermes.addProfile("writer", config);
  const history = sampleConversation(messages, 4800).map((message) =>
    message.role === "user" ? { ...message, content: ask(message.content) } : message,
  );
  await writer.seed({ id: oldId, title: roomTitle, messages: history });
  const fix = (...args) => hermes.json([...args, "--yes", "--hermes", hermesPath]);
  const lastRequest = () => hermes.provider.requests.findLast(({ model }) => model !== "aux-m");
  return { ...hermes, writer, fix, lastRequest };
}
