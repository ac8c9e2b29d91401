import { expect, test } from "vitest";
import { SampleProfile } from "../../src/demo/sample-profile.ts";
import { searchIndex } from "../../src/demo/store-schema.ts";
import { writeStore } from "../../src/hermes/store/connection.ts";
import { sampleRoom } from "../support/sample-room.ts";
import { fileHashes, sandbox } from "../support/sandbox.ts";

const user = (content, more = {}) => ({ role: "user", content, ...more });
const sql = (profile, text) => writeStore(profile.storePath, (store) => store.exec(text));
const texts = async (box, ...args) => (await box.json(["search", ...args])).matches.map(({ text }) => text);

test.each(["no index", "a whole index", "an index with gaps", "a damaged index"])(
  "words are plain text, with %s",
  async (kind) => {
    const box = sandbox();
    const bot = new SampleProfile(box.root, "default");
    if (kind !== "no index") sql(bot, searchIndex("messages_fts_trigram", "trigram"));
    const said = [
      "書的定價是ＮＴ＄４８０",
      "Ｑ3 Budget for the CAFÉ",
      'say "a_b" OR 100% NEAR(x*)',
      "aXb and 100 more",
    ];
    const image = '\0json:[{"type":"text","text":"\\u5c01\\u9762\\u8a2d\\u8a08"},{"type":"image_url"}]';
    bot.addSession(
      {},
      [...said, image].map((text) => user(text)),
    );
    if (kind === "an index with gaps") sql(bot, "DELETE FROM messages_fts_trigram WHERE rowid < 4");
    if (kind === "a damaged index")
      writeStore(bot.storePath, (store) =>
        store.unsafeMode().exec("DELETE FROM messages_fts_trigram_data WHERE id > 10"),
      );
    const before = fileHashes(box.dir);
    const cases = [
      [["定價"], [said[0]]],
      [["nt$480"], [said[0]]],
      [["café", "ｂｕｄｇｅｔ　q3"], [said[1]]],
      [['"a_b" OR 100% near(x*)'], [said[2]]],
      [["a_b"], [said[2]]],
      [["封面設計"], ["封面設計"]],
      [["budget", "定價"], []],
    ];
    for (const [words, found] of cases) expect(await texts(box, ...words)).toEqual(found);
    expect(fileHashes(box.dir)).toEqual(before);
  },
);

test("copies come once, repeats twice, secrets never, and the limit is told", async () => {
  const box = sandbox();
  const bot = new SampleProfile(box.root, "default");
  bot.writeFile(".env", "ACME_API_KEY=plum-orchard-seven\n");
  const summary =
    "[CONTEXT COMPACTION — REFERENCE ONLY] x\nThe price is 480\n--- END OF CONTEXT SUMMARY — respond ---\n\n";
  const root = bot.addSession({ end_reason: "compression" }, [user("The price is 480", { active: 0, compacted: 1 })]);
  const later = [`${summary}The price is 480`, "go on", "go on", "the key is plum-orchard-seven\x1b[2J"];
  bot.addSession(
    { parent_session_id: root },
    later.map((text) => user(text)),
  );
  expect((await box.json(["search", "price"])).matches).toEqual([
    { profile: "default", sessionId: root, at: expect.any(Number), role: "user", text: "The price is 480", run: null },
  ]);
  expect(await box.json(["search", "go on", "--limit", "2"])).toMatchObject({ matches: [{}, {}], more: false });
  expect(await box.json(["search", "go on", "--limit", "1"])).toMatchObject({ matches: [{}], more: true });
  expect((await box.cli(["search", "key"])).stdout).toContain("the key is [redacted]\\u001b[2J");
  expect(await texts(box, "orchard")).toEqual(["[redacted]"]);
  expect((await box.json(["search", " "])).exitCode).toBe(2);
});

test("a retired session is searched in its room, and in the transcript once Hermes has lost it", async () => {
  const box = sampleRoom({ history: [user("截止日是三月"), { role: "assistant", content: "Noted" }] });
  box.writer.addSession({ source: "cli" }, [user("截止 elsewhere")]);
  const { run } = await box.rotate();
  const inRoom = async () => (await box.json(["search", "截止", "--room", "編輯室"])).matches;
  expect(await inRoom()).toMatchObject([{ profile: "writer", sessionId: box.oldId, run: null }]);
  expect(await texts(box, "截止", "--member", "editor")).toEqual([]);
  sql(box.writer, `DELETE FROM messages WHERE session_id = '${box.oldId}'`);
  expect(await inRoom()).toMatchObject([{ text: "截止日是三月", sessionId: box.oldId, run }]);
  box.editor.writeFile("state.db", "not a database, though long enough to have been taken for one");
  expect(await box.json(["search", "截止"])).toMatchObject({
    matches: [{}, {}],
    unreadable: [expect.any(String)],
    exitCode: 3,
  });
});
