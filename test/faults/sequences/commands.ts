import { expect } from "vitest";
import { ourActions } from "./our-actions.ts";
import { userActions } from "./user-actions.ts";

/** What must hold after anything that hermes-fix does. */
async function ours(world, act) {
  const before = [...world.storedTexts(), ...world.copiedTexts()];
  await act();
  const kept = new Set([...world.storedTexts(), ...world.copiedTexts()]);
  expect(
    before.filter((text) => !kept.has(text)),
    "messages lost",
  ).toEqual([]);
  const room = await world.reached();
  expect(room, "the room's session").toMatchObject({
    closed: false,
    texts: expect.arrayContaining([expect.any(String)]),
  });
  expect((await world.reached(null))?.session, "the session with the room's title").toBe(room.session);
  expect(
    room.texts.filter((text) => world.withdrawn.has(text)),
    "withdrawn turns",
  ).toEqual([]);
}

/** A fast-check command for the action of that name. To add one, add it to `ourActions` or `userActions`. */
export function command(name, choice = 0) {
  return {
    toString: () => `${name}(${choice})`,
    check: (world) => world.runs.length > 0 || !/^(rollBack|restoreFiles|cleanUp)/.test(name),
    async run(world) {
      world.story.push(`${name}(${choice})`);
      const room = await world.reached();
      try {
        if (name in userActions) await userActions[name](world, room, choice);
        else await ours(world, () => ourActions[name](world, room, choice));
      } catch (error) {
        error.message += `\n\n${world.story.join("\n")}`;
        throw error;
      }
    },
  };
}
