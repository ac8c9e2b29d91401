import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { SampleProfile, sampleConversation } from "../../src/demo/sample-profile.ts";
import { schemaEras } from "../../src/demo/store-schema.ts";
import { readStore, writeStore } from "../../src/hermes/store/connection.ts";
import { applyRotation, planRotation, undoRotation } from "../../src/hermes/store/rotation.ts";
import { sessionByTitle, tipIdOf } from "../../src/hermes/store/sessions.ts";
import { faultRounds, faultSeed } from "../support/faults.ts";
import { query } from "../support/rows.ts";
import { sandbox } from "../support/sandbox.ts";

const flag = fc.constantFrom(0, 1);
const lineages = fc.record({
  era: fc.constantFrom(...schemaEras),
  name: fc.oneof(
    fc.string({ unit: "binary", minLength: 1, maxLength: 64 }),
    fc.constantFrom("編輯室", "a · b", "x #2", "100%_'"),
  ),
  // Where Hermes has left the title after compressing into children.
  shape: fc.constantFrom("root", "tip", "numbered"),
  rows: fc.array(fc.record({ pinned: flag, hidden: flag, messages: fc.nat(4) }), { minLength: 1, maxLength: 5 }),
  tipEnd: fc.constantFrom(null, "tui_close", "idle_timeout"),
  linked: fc.boolean(),
  rotations: fc.integer({ min: 1, max: 3 }),
});

function writeLineage(profile, { name, shape, rows, tipEnd }) {
  const title = `Group: ${name}`;
  const ids = [];
  for (const [index, { messages, ...flags }] of rows.entries()) {
    const isTip = index === rows.length - 1;
    const titles = {
      root: index === 0 ? title : null,
      tip: isTip ? title : null,
      numbered: index === 0 ? title : `${title} #${index + 1}`,
    };
    const end_reason = isTip ? tipEnd : "compression";
    const row = {
      ...flags,
      title: titles[shape],
      parent_session_id: ids.at(-1) ?? null,
      end_reason,
      ended_at: end_reason && 1e9 + index,
    };
    ids.push(profile.addSession(row, sampleConversation(messages)));
  }
  // A subagent's session has a parent too, and must be left alone.
  profile.addSession({ parent_session_id: ids.at(-1), model_config: '{"_delegate_from":"x"}' }, sampleConversation(2));
  return { title, ids };
}

test("rotating, once or again, and then undoing it leaves each original message, title and flag as it was", async () => {
  const { dir } = sandbox();
  let count = 0;
  const property = fc.property(lineages, (sample) => {
    const profile = new SampleProfile(join(dir, String(count++)), "default", sample);
    const { title, ids } = writeLineage(profile, sample);
    const tip = ids.at(-1);
    const reach = (id) =>
      readStore(profile.storePath, (store) => tipIdOf(store, id ?? sessionByTitle(store, title).id));
    const table = (name) => query(profile, `SELECT * FROM ${name} ORDER BY rowid`);
    const [sessions, messages] = [table("sessions"), table("messages")];

    const rotations = [];
    for (let round = 0; round < sample.rotations; round++) {
      writeStore(profile.storePath, (store) => {
        const request = {
          sessionId: rotations.at(-1)?.successorId ?? tip,
          title,
          roomName: sample.name,
          linked: sample.linked,
        };
        rotations.push(planRotation(store, request));
        applyRotation(store, rotations.at(-1), title, ["note", "noted"]);
      });
      const { successorId } = rotations.at(-1);
      expect([reach(), reach(ids[0])]).toEqual([successorId, sample.linked ? successorId : tip]);
      for (const row of table("sessions").filter((each) => each.title && each.id !== successorId)) {
        expect(row.title).toMatch(/^Retired [^\p{Cc}]{1,92}$/u);
      }
    }

    // Each twice, as after a crash between the commit and its journal line.
    for (const rotation of rotations.toReversed().flatMap((each) => [each, each])) {
      writeStore(profile.storePath, (store) => undoRotation(store, rotation, sample.name));
    }
    expect(table("messages").slice(0, messages.length)).toEqual(messages);
    // The root alone gains a parent: that is how a successor's id leads back.
    const [root, ...others] = table("sessions").slice(0, sessions.length);
    expect([{ ...root, parent_session_id: null }, ...others]).toEqual(sessions);
    const leadingBack = [undefined, ...ids, ...(sample.linked ? rotations.map(({ successorId }) => successorId) : [])];
    expect(leadingBack.map(reach)).toEqual(leadingBack.map(() => tip));
  });
  await fc.assert(property, { seed: faultSeed, numRuns: faultRounds(100) });
});
