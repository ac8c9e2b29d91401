import { join } from "node:path";
import { execa } from "execa";
import fs from "fs-extra";
import { expect, onTestFinished, test } from "vitest";
import { writeStore } from "../../src/hermes/store/connection.ts";
import { insertRow } from "../../src/hermes/store/schema.ts";
import { isAlive } from "../../src/system/processes.ts";
import { sabotaged } from "../support/faults.ts";
import { until } from "../support/real-backend.ts";
import { query } from "../support/rows.ts";
import { sampleRoom } from "../support/sample-room.ts";
import { killGatewayOf } from "../support/service-manager-double.ts";
import { inTerminal, keys } from "../support/terminal.ts";
import { messagingScene, pointerOf } from "./scene.ts";

const double = join(import.meta.dirname, "../support/messaging-gateway-double.mjs");
const rotate = ["repair", "--action", "rotate", "--hermes", double];
const rotateChat = [...rotate, "--chat", "telegram"];

async function runGateway(box, env = {}, record = {}) {
  const path = join(box.root, "gateway_state.json");
  const state = () => fs.readJsonSync(path);
  const edit = (fields) => fs.writeJsonSync(path, { ...fs.readJsonSync(path, { throws: false }), ...fields });
  edit({ ...record, pid: null });
  const options = { env: { ...box.env, ...env, HERMES_HOME: box.root }, extendEnv: false, reject: false };
  const { pid } = execa(double, ["gateway", "run"], options);
  onTestFinished(() => killGatewayOf(box.root));
  await until(() => fs.readFileSync(path, "utf8").includes(`"pid":${pid},`));
  const fate = () => (!isAlive(state().pid) ? "down" : state().pid === pid ? "untouched" : "back");
  return { state, edit, fate };
}

async function chatWithGateway(env = {}) {
  const scene = messagingScene();
  const oldId = scene.chat(10);
  return { ...scene, oldId, gateway: await runGateway(scene.box, env) };
}

async function upToQuestion(box, args, env = {}) {
  const terminal = inTerminal(box, args, env);
  await terminal.answer("handover note?", keys.enter);
  await terminal.answer("Go ahead", "y");
  await terminal.waitFor("must be stopped");
  return terminal;
}

const unwrapped = (terminal) => terminal.text().replace(/[\s│]+/g, " ");

test("neither --yes nor a no stops the gateway, and the user is given both commands", async () => {
  const { box, bot, oldId, gateway } = await chatWithGateway();
  const { error } = await box.json([...rotateChat, "--yes"]);
  expect(error.code).toBe("hermes_running");
  expect(error.message).toMatch(/`hermes gateway stop`.*`hermes gateway run`/);
  const terminal = await upToQuestion(box, rotateChat);
  await terminal.answer("afterwards?", "n");
  await terminal.answer("Stop it with", keys.ctrlC);
  expect([await terminal.exited, gateway.fate(), pointerOf(bot)]).toEqual([130, "untouched", oldId]);
});

test("a gateway that another program keeps running is left to the user", async () => {
  const { box, gateway } = await chatWithGateway({ pm_id: "3" });
  const terminal = inTerminal(box, rotateChat);
  await terminal.answer("handover note?", keys.enter);
  await terminal.answer("Go ahead", "y");
  await terminal.answer("pm2", keys.ctrlC);
  expect([await terminal.exited, gateway.fate()]).toEqual([130, "untouched"]);
});

test("the question names owed replies, a turn is let finish, and the gateway keeps its environment", async () => {
  const { box, bot, oldId, gateway } = await chatWithGateway({ HTTPS_PROXY: "http://127.0.0.1:7890" });
  writeStore(bot.storePath, (store) => {
    store.exec("CREATE TABLE delivery_obligations (session_key, state, created_at, last_error)");
    insertRow(store, "delivery_obligations", { session_key: "another chat", state: "failed", created_at: 1 });
  });
  gateway.edit({ active_agents: 1 });
  const terminal = await upToQuestion(box, [...rotateChat, "--no-marker"]);
  await terminal.answer("afterwards?", "y");
  await terminal.waitFor("is working on a message");
  expect(unwrapped(terminal)).toContain("one reply that it still owes");
  expect(gateway.fate()).toBe("untouched");
  gateway.edit({ active_agents: 0 });
  expect([await terminal.exited, gateway.fate()]).toEqual([0, "back"]);
  expect(gateway.state().proxy).toBe("http://127.0.0.1:7890");
  expect(pointerOf(bot)).not.toBe(oldId);
});

test("it comes back when the repair is refused after the stop", async () => {
  const { box, bot, route, gateway } = await chatWithGateway();
  const terminal = await upToQuestion(box, rotateChat);
  writeStore(bot.storePath, (store) => {
    store.exec("DELETE FROM gateway_routing");
    route(store, "1", "begun-with-new", 0);
  });
  await terminal.answer("afterwards?", "y");
  expect([await terminal.exited, gateway.fate(), pointerOf(bot)]).toEqual([4, "back", "begun-with-new"]);
});

test("it comes back when the repair is cancelled while it is stopped", async () => {
  const { box, gateway } = await chatWithGateway();
  const flag = join(box.dir, "paused");
  const terminal = await upToQuestion(box, rotateChat, sabotaged({ pauseAtBoundary: 1, flag }).env);
  await terminal.answer("afterwards?", "y");
  await until(() => fs.existsSync(flag));
  expect(gateway.fate()).toBe("down");
  await terminal.answer("has stopped", keys.ctrlC);
  await terminal.waitFor("^C");
  fs.removeSync(flag);
  expect([await terminal.exited, gateway.fate()]).toEqual([130, "back"]);
});

test.each([
  ["before any change", 1, ["rollback"]],
  ["between the rotation and its pointer", 10, rotateChat],
  ["in the middle of the pointer's change", 12, ["rollback"]],
])("killed %s, hermes-fix brings it back at its next start", async (_, killAtBoundary, next) => {
  const { box, bot, oldId, gateway } = await chatWithGateway();
  const terminal = await upToQuestion(box, [...rotateChat, "--no-marker"], sabotaged({ killAtBoundary }).env);
  await terminal.answer("afterwards?", "y");
  await terminal.exited;
  await box.cli([...next, "--dry-run", "--hermes", double]);
  expect(gateway.fate()).toBe("down");
  await box.cli([...next, "--yes", "--hermes", double]);
  expect(gateway.fate()).toBe("back");
  expect(pointerOf(bot) === oldId).toBe(next[0] === "rollback");
});

test("one that does not come back fails the command, which says how to start it", async () => {
  const { box, gateway } = await chatWithGateway();
  fs.writeFileSync(join(box.root, "broken"), "");
  const terminal = await upToQuestion(box, [...rotateChat, "--no-marker"]);
  await terminal.answer("afterwards?", "y");
  expect([await terminal.exited, gateway.fate()]).toEqual([1, "down"]);
  expect(unwrapped(terminal)).toMatch(/did not come back.*hermes gateway run/);
});

test("a room's repair asks the same question where a gateway is all that is in its way", async () => {
  const box = sampleRoom();
  const gateway = await runGateway(box, {}, { served_profiles: ["writer"] });
  const terminal = await upToQuestion(box, [...rotate, "--room", box.room.id, "--member", "writer", "--no-marker"]);
  await terminal.answer("afterwards?", "y");
  expect([await terminal.exited, gateway.fate()]).toEqual([0, "back"]);
  expect(unwrapped(terminal)).toContain("moved to the new session");
});

test("a cut-off request is shown, and neither a marker nor the restart takes it to the Bot again", async () => {
  const { box, bot, oldId, gateway } = await chatWithGateway();
  bot.addMessages(oldId, [{ role: "user", content: "Delete the drafts" }], Date.now() - 500_000);
  const cutOff = "UPDATE gateway_routing SET entry_json = json_set(entry_json, '$.resume_pending', json('true'))";
  writeStore(bot.storePath, (store) => store.exec(cutOff));
  const terminal = await upToQuestion(box, rotateChat);
  await terminal.answer("afterwards?", "y");
  expect([await terminal.exited, gateway.fate()]).toEqual([3, "back"]);
  expect(unwrapped(terminal)).toContain("Delete the drafts");
  expect(terminal.text()).not.toContain("HF-");
  expect(query(bot, "SELECT entry_json ->> 'resume_pending' AS resumes FROM gateway_routing")).toEqual([
    { resumes: 0 },
  ]);
});
