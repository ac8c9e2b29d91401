import * as fc from "fast-check";
import { expect, test } from "vitest";
import { logTurn } from "../../src/demo/sample-logs.ts";
import { SampleProfile, sampleConversation } from "../../src/demo/sample-profile.ts";
import { Chunk } from "../../src/hermes/logs/chunk.ts";
import { Needles } from "../../src/hermes/logs/needles.ts";
import { readStore } from "../../src/hermes/store/connection.ts";
import { rootFinder } from "../../src/hermes/store/sessions.ts";
import { plainLine } from "../../src/text/plain.ts";
import { check, homeOf } from "../diagnosis/support.ts";
import { sandbox } from "../support/sandbox.ts";

test("one pass finds the same lines as a search for each needle", async () => {
  const needles = ["20270104_101500_a1b2c3", "a.b(c)[d]+\\", "編輯室"];
  const line = fc.tuple(fc.nat(20_000), fc.constantFrom(...needles, "a-b(c)[d]+", "編輯"));
  const property = fc.property(fc.array(line, { maxLength: 12 }), (lines) => {
    const chunk = new Chunk(Buffer.from(lines.map(([length, word]) => "é".repeat(length) + word).join("\n")), 0);
    const found = chunk.linesWithAny(new Needles(needles));
    for (const needle of needles) expect(found.get(needle) ?? []).toEqual([...chunk.linesWith(needle)]);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("each of many Bots is judged from its own store, and from a log that all share", async () => {
  const box = sandbox();
  const root = new SampleProfile(box.root, "default");
  for (let index = 0; index < 36; index++) {
    const id = new SampleProfile(box.root, `bot${index}`).addSession({}, sampleConversation(2));
    logTurn(root, id, { tokens: 1000 + index });
  }
  const { chats } = await check(homeOf(box));
  expect(chats).toHaveLength(36);
  expect(chats.filter(({ verdict }) => verdict !== "healthy")).toEqual([]);
});

test("white space is folded only where it breaks the line", () => {
  const spaces = " ".repeat(100_000);
  expect(plainLine(`a${spaces}b${spaces}\n${spaces}c`)).toBe(`a${spaces}b c`);
});

test("the roots of many sessions are found in any order, and a branch is its own", () => {
  const bot = new SampleProfile(sandbox().root, "writer");
  const ids = [bot.addSession()];
  for (let depth = 1; depth < 6; depth++) {
    const model_config = depth === 3 ? JSON.stringify({ _branched_from: ids.at(-1) }) : null;
    ids.push(bot.addSession({ parent_session_id: ids.at(-1), model_config }));
  }
  const roots = readStore(bot.storePath, (store) => {
    const rootOf = rootFinder(store);
    return [1, 5, 2, 4, 0, 3].map((depth) => ids.indexOf(rootOf(ids[depth]).id));
  });
  expect(roots).toEqual([0, 3, 0, 3, 0, 3]);
});
