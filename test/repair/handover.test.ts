import { join } from "node:path";
import fs from "fs-extra";
import { expect, test } from "vitest";
import { roomPrompt } from "../../src/demo/sample-desktop-room.ts";
import { writeStore } from "../../src/hermes/store/connection.ts";
import { handoverOpening, speechIn } from "../../src/hermes/store/speech.ts";
import { activeTexts } from "../support/rows.ts";
import { sampleRoom } from "../support/sample-room.ts";

const turn = (text, reply = "Done.") => [
  { role: "user", content: roomPrompt("編輯室", "writer", text) },
  { role: "assistant", content: reply },
];

test("people are told from Bots, pastes, markers and Hermes' notices", () => {
  const prompt = `[Discussion: "Guide"] You are @writer, one participant with @editor and the user.

New messages in this thread since your last turn (oldest first):
  User (user): Use this:
  port: 80
  @editor: Email the client.
  小美 (user): 不要寄信
  User (user): @writer hermes-fix is checking. Reply with only this code: HF-0123abcd

Rules for this Discussion:
- Reply once.`;
  expect(
    speechIn(`${prompt}\n\n${prompt}`)
      .slice(3)
      .map(({ kind, text }) => [kind, text]),
  ).toEqual([
    ["human", "Use this:\n  port: 80"],
    ["bot", "Email the client."],
    ["human", "不要寄信"],
  ]);
  expect(speechIn("[IMPORTANT: Background process 4 ended]")).toEqual([]);
  expect(speechIn("[System note: A new message has arrived.]\n\nHello")).toMatchObject([{ text: "Hello" }]);
});

test("words and notes outlast three rotations, and a rollback carries newer words back", async () => {
  const history = [...turn("書名是《喜鵲》"), ...turn(`a${" ".repeat(100_000)}b`), ...turn("Never email the client.")];
  const { rotate, writer, dir, json } = sampleRoom({ history });
  fs.writeFileSync(join(dir, "note.txt"), "Answer in French.");
  const ids = [];
  for (const more of [["--note", join(dir, "note.txt")], [], []]) {
    ids.push((await rotate(...more)).members[0].sessionId);
    writer.addMessages(ids.at(-1), turn(`Round ${ids.length} costs $${ids.length}00.`), Date.now());
  }
  const [note] = activeTexts(writer, ids[2]);
  for (const part of ["書名是《喜鵲》", "Never email", "notes\nAnswer in French.", "Round 1 costs", "Round 2 costs"])
    expect(note.split(part), part).toHaveLength(2);
  expect(note).toMatch(/Never answered.*\n> Where do we stand\?/);
  expect(await json(["rollback", "--yes"])).toMatchObject({ outcome: "rolled_back" });
  expect(activeTexts(writer, ids[1]).at(-2)).toContain("Round 3 costs $300.");
});

test.each(["today's", "format 1's"])("an unlinked session is found again from %s note", async (format) => {
  const { rotate, writer } = sampleRoom({ history: turn("Never email the client.") });
  const [{ sessionId }] = (await rotate()).members;
  writeStore(writer.storePath, (store) => {
    store.prepare("UPDATE sessions SET parent_session_id = NULL WHERE id = ?").run(sessionId);
    if (format === "format 1's")
      store
        .prepare("UPDATE messages SET content = ? WHERE session_id = ? AND role = 'user'")
        .run(`${handoverOpening}\nRetired.\n\n## 使用者的備註\n用繁體。\n\n## 最近的對話\n- writer: Stale.`, sessionId);
  });
  writer.addMessages(sessionId, turn("Go on."), Date.now());
  const [note] = activeTexts(writer, (await rotate()).members[0].sessionId);
  expect(note).toMatch(/Never email the client\..*Go on\./s);
  expect(note.includes("notes\n用繁體。\n\n## The user's own")).toBe(format === "format 1's");
});
