import { expect, test } from "vitest";
import { writeStore } from "../../src/hermes/store/connection.ts";
import { stdioDouble } from "../support/faults.ts";
import { messagingScene } from "./scene.ts";

test.each([
  ["follows the config is left to do so", null, [], "take the new model with their next message"],
  ["has a model of its own keeps it", "acme/mine-1", [], "its own model, acme/mine-1"],
  ["is held on the old model is moved", "acme/owl-2", ["reroute"], ""],
])("at a switch, a messaging chat that %s", async (_, model, actions, caution) => {
  const { bot, chat, box } = messagingScene();
  chat(10);
  const pick = "UPDATE gateway_routing SET entry_json = json_set(entry_json, '$.model_override.model', ?)";
  if (model) writeStore(bot.storePath, (store) => store.prepare(pick).run(model));
  const args = ["switch", "default", "--model", "acme/next-1", "--dry-run", "--hermes", stdioDouble];
  const { members, cautions } = await box.json(args);
  expect(members.map(({ action }) => action)).toEqual([...actions, "configure"]);
  expect(cautions.join()).toEqual(caution && expect.stringContaining(caution));
});
