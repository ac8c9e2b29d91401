import { join } from "node:path";
import fs from "fs-extra";
import { expect } from "vitest";
import { parse } from "yaml";
import { handoverText } from "../../../src/text/catalog.ts";
import { stdioDouble } from "../../support/faults.ts";
import { session } from "../../support/rows.ts";

// Each takes the world, what the room reaches now, and a small number to choose with.

const isSpoken = (text) => !/^\[CONTEXT/.test(text);

const routeOf = (world, room) => ({
  config: fs.readFileSync(join(world.dir, "config.yaml"), "utf8"),
  model: room && session(world, room.session).model,
});

function expectRerouted(before, after, _result, world) {
  expect(after).toEqual(before);
  const { config, model } = routeOf(world, after);
  expect(model).toBe(parse(config).model.default);
}

/** `expectDone(room before, room after, result)` says what this repair must have done, if it says that it did. */
const repair = (action, expectDone) => async (world, before) => {
  const words =
    action === "switch"
      ? ["switch", world.profile, "--model", world.unique("acme/next-")]
      : ["repair", "--action", action, "--member", world.profile];
  const route = routeOf(world, before);
  const result = await world.fix(...words, "--no-marker", "--hermes", stdioDouble);
  const after = await world.reached();
  const standing = result.outcome === "unverified";
  if (standing) expectDone(before, after, result, world);
  else expect(after, `the room after a repair that ended as ${result.outcome}`).toEqual(before);
  if (standing || result.outcome === "rolled_back")
    world.runs.push({ id: result.run, action, before, after, route, standing, hasBackups: true });
};

/** Undoing a rotation adds a note of what was said since, and the reply to it. */
function withoutCarriedBack(texts) {
  const isNote = (text) => text?.includes(handoverText.sinceRotation().in("en"));
  const isReply = (text) => text === handoverText.acknowledged().in("en");
  return texts.filter((text, index) => !isNote(text) && !(isReply(text) && isNote(texts[index - 1])));
}

async function expectUndone(world, run, room, isRestored) {
  const now = await world.reached();
  const movesRoute = run.action === "reroute" || run.action === "switch";
  // A change of route moves no session, so undoing one leaves the room wherever the user has taken it since.
  expect(now?.session, "the session after a rollback").toBe((movesRoute && !isRestored ? room : run.before).session);
  if (movesRoute) expect(routeOf(world, now).config).toBe(run.route.config);
  if (movesRoute && now.session === run.before.session) expect(routeOf(world, now).model).toBe(run.route.model);
  if (isRestored) {
    expect(now.texts).toEqual(run.before.texts);
    for (const text of now.texts) world.withdrawn.delete(text);
    for (const later of world.runs.slice(world.runs.indexOf(run))) later.standing = false;
    world.withdrawn.clear();
  } else if (movesRoute) expect(now.texts).toEqual(room.texts);
  else if (run.action === "compress" && run.after.session === run.before.session) {
    const since = room.texts.slice(run.after.texts.length);
    expect(now.texts).toEqual([...run.before.texts, ...since]);
  } else expect(withoutCarriedBack(now.texts)).toEqual(withoutCarriedBack(run.before.texts));
  run.standing = false;
}

/** Rolls back, holds the outcome to the truth, and follows any command that a refusal advises, which must then work. */
async function rollBack(world, args, isAdvised = false) {
  const room = await world.reached();
  const result = await world.fix("rollback", ...args);
  const run = world.runs.find(({ id }) => id === args[0]) ?? world.runs.at(-1);
  if (result.outcome === "refused") {
    expect(await world.reached(), "the room after a refusal").toEqual(room);
    if (!run?.hasBackups) return expect(isAdvised, "advised to undo a run that has no backup").toBe(false);
    const advice = /`hermes-fix rollback ([^`]+)`/.exec(result.error.message)?.[1].split(" ");
    expect(advice, "a refusal's advice").toBeDefined();
    expect(advice).not.toEqual(args);
    await rollBack(world, advice, true);
    // Advice to undo another run first must clear the way for this one.
    if (advice[0] !== run.id) await rollBack(world, args, true);
    return;
  }
  expect(result).toMatchObject({ run: run.id, outcome: run.standing ? "rolled_back" : "nothing_to_do", exitCode: 0 });
  if (run.standing) await expectUndone(world, run, room, args.includes("--restore-files"));
  else expect(await world.reached()).toEqual(room);
  expect(result.stillInForce).toBe(world.runs.findLast((each) => each.standing && each.hasBackups)?.id);
}

const chosenRun = ({ runs }, choice) => (runs.length > 0 ? [runs[choice % runs.length].id] : []);

export const ourActions = {
  compress: repair("compress", (before, after, { members }) => {
    expect(after.session).toBe(members[0].sessionId);
    expect(after.texts.filter(isSpoken).length).toBeLessThan(before.texts.length);
  }),
  rotate: repair("rotate", (before, after, { members }) => {
    expect(after.session).toBe(members[0].sessionId);
    expect(after.session).not.toBe(before.session);
  }),
  reroute: repair("reroute", expectRerouted),
  switch: repair("switch", expectRerouted),
  rollBackLatest: (world) => rollBack(world, []),
  rollBackAny: (world, _room, choice) => rollBack(world, chosenRun(world, choice)),
  restoreFiles: (world, _room, choice) => rollBack(world, [...chosenRun(world, choice), "--restore-files"]),
  async cleanUp(world) {
    const { deleted } = await world.fix("history", "--delete-older-than", "0");
    for (const run of world.runs.filter(({ id }) => deleted.includes(id))) run.hasBackups = false;
  },
};
