import { join } from "node:path";
import fs from "fs-extra";
import { expect, test } from "vitest";
import { writeStore } from "../../src/hermes/store/connection.ts";
import { stdioDouble } from "../support/faults.ts";
import { messagingScene } from "./scene.ts";

const pick = "UPDATE gateway_routing SET entry_json = json_set(entry_json, '$.model_override.model', ?)";

test.each([
  ["follows the config is left to do so", null, [], "take the new model with their next message"],
  ["has a model of its own keeps it", "acme/mine-1", [], "its own model, acme/mine-1"],
  ["is held on the old model is moved", "acme/owl-2", ["reroute"], ""],
])("at a switch, a messaging chat that %s", async (_, model, actions, caution) => {
  const { bot, chat, box } = messagingScene();
  chat(10);
  if (model) writeStore(bot.storePath, (store) => store.prepare(pick).run(model));
  const args = ["switch", "default", "--model", "acme/next-1", "--dry-run", "--hermes", stdioDouble];
  const { members, cautions } = await box.json(args);
  expect(members.map(({ action }) => action)).toEqual([...actions, "configure"]);
  expect(cautions.join()).toEqual(caution && expect.stringContaining(caution));
});

test("a messaging chat that failed on the old model is not taken to be stuck on it", async () => {
  const { bot, chat, first } = messagingScene();
  const id = chat(10, "1", { error: "HTTP 404: The model `acme/owl-2` does not exist" });
  writeStore(bot.storePath, (store) =>
    store.prepare("UPDATE sessions SET model = 'acme/owl-2', model_config = NULL WHERE id = ?").run(id),
  );
  bot.writeFile("config.yaml", "model: {provider: openrouter, default: acme/next-1}\n");
  fs.utimesSync(join(bot.dir, "config.yaml"), new Date(), new Date());
  expect((await first()).verdict).not.toBe("stale_route");
  writeStore(bot.storePath, (store) => store.prepare(pick).run("acme/owl-2"));
  expect((await first()).verdict).toBe("stale_route");
});
