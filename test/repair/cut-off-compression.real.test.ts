import { expect, test } from "vitest";
import { sampleConversation } from "../../src/demo/sample-profile.ts";
import { beforeCompression, inspectCompression } from "../../src/hermes/store/compression.ts";
import { readStore } from "../../src/hermes/store/connection.ts";
import { inspectCutOffCompression } from "../../src/hermes/store/cut-off-compression.ts";
import { describeWithHermes, realHermes } from "../support/real-hermes.ts";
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
const toolRounds = (count, name = "read_file", result = (index) => `Page ${index}. `.repeat(900)) =>
  Array.from({ length: count }, (_, index) => {
    const id = `call_${name}_${index}`;
    const call = { id, type: "function", function: { name, arguments: JSON.stringify({ page: index }) } };
    return [
      { role: "assistant", content: "", tool_calls: [call] },
      { role: "tool", tool_call_id: id, tool_name: name, content: result(index) },
    ];
  }).flat();
const chat = sampleConversation(40, 6000);
const todos = JSON.stringify({ todos: [{ id: "1", content: "Write the index", status: "pending" }] });

/** Where the summary goes depends on the roles at the edges of what is kept. */
const conversations = {
  answered: chat,
  unanswered: [...chat, user("go on")],
  long_last_prompt: [...chat, user("Read this. ".repeat(9000)), said("Read.")],
  opens_with_a_tool: [user("look"), ...toolRounds(1), said("Seen."), ...chat],
  ends_with_tools: [...chat, user("read them"), ...toolRounds(14), said("Read.")],
  one_unfinished_task: [user("read every page"), ...toolRounds(30)],
  with_a_task_list: [...chat, user("plan"), ...toolRounds(1, "todo", () => todos), said("Planned.")],
};

describeWithHermes("a compression's own rows, told from the store alone", () => {
  test.each([true, false])("are the same before and after a turn (in place: %s)", async (in_place) => {
    const hermes = await realHermes();
    const profile = hermes.addProfile("writer", { compression: { in_place } });
    await profile.python(seedScript, conversations);
    let backend = await profile.start();
    const read = (look, ...values) => readStore(profile.storePath, (store) => look(store, ...values));
    const merged = [];

    async function compressThenTalk(name, id) {
      const compression = read(beforeCompression, id);
      const { session_id } = await backend.call("session.resume", { session_id: id });
      await backend.call("session.compress", { session_id });
      // Exact while nothing else has written.
      const truth = read(inspectCompression, compression);
      expect(read(inspectCutOffCompression, compression), name).toEqual(truth);
      const sql =
        "SELECT content FROM messages WHERE session_id = ? AND active = 1 AND instr(content, 'PRIOR CONTEXT')";
      merged.push(...query(profile, sql, truth.sessionId ?? id).filter(({ content }) => content.startsWith("[PRIOR")));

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
    expect(merged.length, "some summaries were merged into a kept message").toBeGreaterThan(0);

    const untouched = read(beforeCompression, (await backend.turn("answered", "hello")).reached);
    await backend.turn(untouched.sessionId, "[CONTEXT SUMMARY]: I only quote this");
    expect(read(inspectCutOffCompression, untouched)).toEqual({ applied: false });
  });
});
