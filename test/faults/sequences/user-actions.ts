import { join } from "node:path";
import fs from "fs-extra";
import { expect } from "vitest";
import { query } from "../../support/rows.ts";

// Each takes the world, what the room reaches now, and a small number to choose with.

const pick = (list, choice) => list[choice % list.length];

const withdrawLastTurn =
  (how) =>
  async (world, { session, texts }) => {
    const keep = texts.findLastIndex((text) => text.startsWith(world.promptOpening));
    if (keep < 1) return;
    await world.inHermes(how, session, keep);
    for (const text of texts.slice(keep)) world.withdrawn.add(text);
  };

async function chat(world, { session }) {
  await world.inHermes("chat", session, world.turns(3));
  world.pointer = session;
}

/** A deletion can leave Desktop's pointer stale, which has its own repair. With no session left, Desktop starts one. */
async function carryOn(world) {
  const byTitle = await world.reached(null);
  if (byTitle?.session !== (await world.reached())?.session) world.pointer = null;
  if (byTitle) return;
  world.pointer = world.unique("20270102_090000_new");
  await world.inHermes("create", world.pointer, world.title);
  await world.inHermes("chat", world.pointer, world.turns(4));
}

export const userActions = {
  chat,
  async edit(world, room) {
    await withdrawLastTurn("edit")(world, room);
    await chat(world, room);
  },
  undo: withdrawLastTurn("undo"),
  branch: (world, { session }) => world.inHermes("branch", session, world.unique("20270102_090000_branch")),
  compact: (world, { session }) => world.inHermes("compact", session, world.unique("[CONTEXT SUMMARY]: summary")),

  async deleteSession(world, _room, choice) {
    await world.inHermes("delete", pick(world.sessionIds(), choice));
    await carryOn(world);
  },

  /** The user ends no session here, so whatever a prune takes was made prunable by us, and we must have a copy. */
  async prune(world) {
    const before = world.storedTexts();
    await world.inHermes("prune");
    const kept = new Set([...world.storedTexts(), ...world.copiedTexts()]);
    expect(
      before.filter((text) => !kept.has(text)),
      "lost to a prune",
    ).toEqual([]);
    expect(await world.reached(), "the room's session after a prune").not.toBeNull();
  },

  /** Any but the one with the room's title: renaming that is a fault of its own, with its own repair. */
  async renameSession(world, _room, choice) {
    const others = query(world, "SELECT id FROM sessions WHERE title IS NOT ? ORDER BY rowid", world.title);
    if (others.length > 0) await world.inHermes("rename", pick(others, choice).id, world.unique("My notes "));
  },

  /** As `hermes profile rename` moves it. Half of the time a new profile then takes the old name. */
  async renameProfile(world, _room, choice) {
    const [old, name] = [world.dir, world.unique("author")];
    fs.renameSync(old, join(old, "..", name));
    if (choice % 2 === 1) {
      fs.copySync(join(old, "..", name, "config.yaml"), join(old, "config.yaml"));
      await world.inHermes("create", world.unique("20270102_090000_other"), "Another Bot's chat");
    }
    world.profile = name;
  },

  /** `/new`, in a messaging chat. */
  async startAnew(world, { session }) {
    const fresh = world.unique("20270102_090000_new");
    await world.inHermes("leave_chat", session);
    await world.begin(fresh);
    await chat(world, { session: fresh });
  },

  jumpClock(world, _room, choice) {
    world.aheadMs += pick([-3_600_000, 3_600_000, -86_400_000 * 40, 86_400_000 * 40], choice);
  },
};
