import * as fc from "fast-check";
import { expect, test } from "vitest";
import { faultRounds, faultSeed } from "../support/faults.ts";
import { describeOnBuilds } from "../support/real-hermes.ts";
import { ChatWorld } from "./sequences/chat-world.ts";
import { command } from "./sequences/commands.ts";
import { startHermesUser } from "./sequences/hermes-user.ts";
import { ourActions } from "./sequences/our-actions.ts";
import { userActions } from "./sequences/user-actions.ts";
import { World } from "./sequences/world.ts";

const play = (world, commands) => fc.asyncModelRun(() => ({ model: world, real: world }), commands);
const scripted = (script) =>
  script.split(" ").map((word) => command(word.replace(/\d+$/, ""), Number(/\d+$/.exec(word) ?? 0)));

// A gateway makes a chat's branches and replaces its deleted sessions, and none runs here.
const places = [
  ["a room", World, ["startAnew"], 2],
  ["a messaging chat", ChatWorld, ["startAnew", "branch", "deleteSession"], 1],
];

describeOnBuilds("0.19.0", "0.22.2")("repairs, rollbacks and clean-ups, mixed with what users do in Hermes", () => {
  test.each(places)(
    "leave a working session in %s, lose no message, tell the truth, and give advice that works",
    {
      timeout: faultRounds(180_000),
    },
    async (_, Kind, leftOut, rounds) => {
      const user = startHermesUser();
      const names = Object.keys({ ...ourActions, ...userActions }).filter((name) => !leftOut.includes(name));
      const anyCommand = names.map((name) => fc.nat(3).map((choice) => command(name, choice)));
      const commands = fc.commands(anyCommand, { maxCommands: 24, size: "max" });
      const property = fc.property(fc.constantFrom("compress", "rotate"), commands, async (first, rest) =>
        play(await World.create(user, Kind), [command(first), ...rest, command("rollBackAny")]),
      );
      await fc.assert(property, {
        seed: faultSeed,
        numRuns: faultRounds(rounds),
        endOnFailure: true,
      });
    },
  );
});

// The first build has no pins, and deletes what an edit replaces; the last has both.
describeOnBuilds("0.19.0", "0.22.2")("sequences that are easy to get wrong", () => {
  test("each ends as it should", async () => {
    const user = startHermesUser();
    for (const [script, told, Kind] of [
      ["compress edit rollBackLatest", "edited or withdrawn"],
      ["compress undo rollBackLatest", "edited or withdrawn"],
      ["rotate deleteSession rollBackLatest", "has been deleted"],
      ["rotate jumpClock rotate restoreFiles rollBackLatest", "A later run"],
      ["rotate chat renameSession renameProfile1 rollBackLatest prune", "rolled_back"],
      ["switch chat reroute switch rollBackAny", "A later run"],
      ["switch renameProfile1 chat rollBackLatest", "rolled_back"],
      ["rotate cleanUp prune", "history"],
      ["branch jumpClock deleteSession compress", "unverified"],
      ["rotate chat startAnew rollBackLatest", "--restore-files", ChatWorld],
    ]) {
      const world = await World.create(user, Kind);
      await play(world, scripted(script));
      expect(world.story.join("\n")).toContain(told);
    }
  });
});
