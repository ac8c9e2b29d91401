import { expect, test } from "vitest";
import { sampleConversation } from "../../src/demo/sample-profile.ts";
import { beforeCompression, inspectCompression } from "../../src/hermes/store/compression.ts";
import { readStore } from "../../src/hermes/store/connection.ts";
import { inspectCutOffCompression } from "../../src/hermes/store/cut-off-compression.ts";
import { build, describeWithHermes, realHermes } from "../support/real-hermes.ts";
import { query } from "../support/rows.ts";

const seedScript = `
import json, sys, time
from hermes_state import SessionDB
db = SessionDB()
for id, messages in json.load(sys.stdin).items():
    db.create_session(id, "desktop")
    for index, message in enumerate(messages):
        db.append_message(id, timestamp=time.time() - 9000 + 60 * index, **message)
db.close()
`;

const user = (content) => ({ role: "user", content });
const said = (content) => ({ role: "assistant", content });
const toolRounds = (count) =>
  Array.from({ length: count }, (_, index) => {
    const id = `call_${index}`;
    const call = { id, type: "function", function: { name: "read_file", arguments: JSON.stringify({ page: index }) } };
    return [
      { role: "assistant", content: "", tool_calls: [call] },
      { role: "tool", tool_call_id: id, tool_name: "read_file", content: `Page ${index}. `.repeat(900) },
    ];
  }).flat();
const chat = sampleConversation(40, 6000);

const longLastTurn = [...chat, user("read them"), ...toolRounds(14), said("Read.")];

/** Where the summary goes depends on the roles at the edges of what is kept. */
const conversations = {
  answered: chat,
  unanswered: [...chat, user("go on")],
  long_last_turn: longLastTurn,
  greeted: [said("Hello."), ...longLastTurn],
  summarised_before: [user("[CONTEXT SUMMARY]: The outline is agreed."), said("Yes."), ...longLastTurn],
  one_unfinished_task: [user("read every page"), ...toolRounds(30)],
};

function shapeOf({ role, content }) {
  if (content.startsWith("[PRIOR CONTEXT")) return `after a kept ${role} message`;
  if (content.includes("[STILL IN PROGRESS")) return "with a restated request";
  if (!content.startsWith("[CONTEXT COMPACTION")) return "kept";
  return /END OF CONTEXT SUMMARY[^\n]*\s*$/.test(content) ? "alone" : `before a kept ${role} message`;
}

describeWithHermes("a compression's own rows, told from the store alone", () => {
  test.each([true, false])("are the same before and after a turn (in place: %s)", async (in_place) => {
    const hermes = await realHermes();
    const profile = hermes.addProfile("writer", { compression: { in_place } });
    await profile.python(seedScript, conversations);
    let backend = await profile.start();
    const read = (look, ...values) => readStore(profile.storePath, (store) => look(store, ...values));
    const shapes = new Set();

    async function compressThenTalk(name, id) {
      const compression = read(beforeCompression, id);
      const { session_id } = await backend.call("session.resume", { session_id: id });
      await backend.call("session.compress", { session_id });
      // Exact while nothing else has written.
      const truth = read(inspectCompression, compression);
      expect(read(inspectCutOffCompression, compression), name).toEqual(truth);
      const sql = "SELECT role, content FROM messages WHERE session_id = ? AND active = 1 AND content != ''";
      for (const row of query(profile, sql, truth.sessionId ?? id)) shapes.add(shapeOf(row));

      // The very words of an earlier prompt, a moment after the compression.
      await backend.turn(truth.sessionId ?? id, chat.at(-2).content);
      expect(read(inspectCutOffCompression, compression), `${name}, then a turn`).toEqual(truth);
      return truth;
    }

    for (const name of Object.keys(conversations)) {
      const { applied, sessionId } = await compressThenTalk(name, name);
      expect(applied, name).toBe(true);
      if (name !== "answered") continue;
      // A second summary takes the first one's place, ahead of the first kept prompt.
      for (const { content } of chat.slice(0, 6)) await backend.turn(sessionId, content.repeat(4));
      // As in a repair, the history comes from the store. 0.19.0 keeps no timestamps for the turns in its memory.
      await backend.quit();
      backend = await profile.start();
      expect(await compressThenTalk("a second time", sessionId)).toMatchObject({ applied: true });
    }
    const merged = ["after a kept assistant message", "after a kept user message"];
    const newer = build === "0.22.2" ? ["before a kept user message", "with a restated request"] : [];
    expect([...shapes]).toEqual(expect.arrayContaining(["alone", ...merged, ...newer]));

    const untouched = read(beforeCompression, (await backend.turn("answered", "hello")).reached);
    await backend.turn(untouched.sessionId, "[CONTEXT SUMMARY]: I only quote this");
    expect(read(inspectCutOffCompression, untouched)).toEqual({ applied: false });
  });
});
