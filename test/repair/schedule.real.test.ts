import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { describeOnBuilds, hermesPath, testOnBuilds } from "../support/real-hermes.ts";
import { ask, oldId, realRoom, roomTitle } from "../support/real-room.ts";
import { activeTexts, query, stepStatuses } from "../support/rows.ts";

async function scheduled(messages) {
  const room = await realRoom({ messages });
  await room.writer.turn(oldId, ask("hello"));
  return { ...room, tick: () => room.json(["repair", "--unattended", "--hermes", hermesPath]) };
}

describeOnBuilds("0.19.0", "0.22.2")("repair --unattended, on the real Hermes", () => {
  testOnBuilds("0.19.0")(
    "at 35% it refreshes the checkpoint when there is something new, and takes no backup",
    async () => {
      const { tick, writer } = await scheduled(30);
      const first = await tick();
      expect(stepStatuses(first)).toEqual({ checkpoint: "done" });
      expect(existsSync(join(first.folder, "backup"))).toBe(false);
      expect(await tick()).toMatchObject({ outcome: "nothing_to_do", run: null, exitCode: 0 });
      await writer.turn(oldId, ask("something new"));
      expect(stepStatuses(await tick())).toEqual({ checkpoint: "done" });
    },
  );

  test("at 45% it compresses, but only once Hermes is idle, and sends no marker", async () => {
    const { tick, writer, provider } = await scheduled(60);
    const backend = await writer.start();
    const whileBusy = await tick();
    expect(stepStatuses(whileBusy)).toEqual({ checkpoint: "done" });
    expect(whileBusy.leftOut).toMatchObject([{ code: "hermes_running" }]);
    await backend.quit();
    provider.requests.length = 0;
    const result = await tick();
    expect(result.exitCode).toBe(0);
    expect(stepStatuses(result)).toMatchObject({ backup: "done", compress: "done" });
    expect(new Set(provider.requests.map(({ model }) => model))).toEqual(new Set(["aux-m"]));
  });

  test("when compressing fails it never rotates, and does not try again that day", async () => {
    const { tick, writer, provider } = await scheduled(60);
    // Later builds try a failed summary again on the main model.
    for (const model of ["aux-m", "main-m", "fb-m"]) provider.models[model] = { status: 404 };
    const history = activeTexts(writer, oldId);
    expect(await tick()).toMatchObject({ outcome: "rolled_back", exitCode: 1 });
    expect(query(writer, "SELECT id, title FROM sessions")).toEqual([{ id: oldId, title: roomTitle }]);
    expect(activeTexts(writer, oldId)).toEqual(history);
    provider.requests.length = 0;
    expect(stepStatuses(await tick())).not.toHaveProperty("backup");
    expect(provider.requests).toEqual([]);
  });
});
