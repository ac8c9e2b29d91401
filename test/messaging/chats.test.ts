import { expect, it } from "vitest";
import { sampleConversation } from "../../src/demo/sample-profile.ts";
import { writeStore } from "../../src/hermes/store/connection.ts";
import { insertRow } from "../../src/hermes/store/schema.ts";
import { fileHashes } from "../support/sandbox.ts";
import { minutesAgo } from "../support/time.ts";
import { days, messagingScene } from "./scene.ts";

function direct({ bot }, ago, row) {
  const id = bot.addSession({ started_at: minutesAgo(ago + 1) / 1000, ...row });
  bot.addMessages(id, sampleConversation(2), minutesAgo(ago));
  return id;
}

const overflow = { outcome: "overflow", tokens: 140_000 };

it("lists every chat in use, Bot Chat first, however many old ones there are", async () => {
  const scene = messagingScene();
  scene.chat(days(20), "1", overflow);
  scene.chat(10, "2");
  direct(scene, days(60), { title: "Bot Chat" });
  direct(scene, 30, { title: "Taxes" });
  direct(scene, 40, { source: "cli", end_reason: "cli_close", ended_at: 1 });
  direct(scene, days(9), { title: "Last week" });
  writeStore(scene.bot.storePath, (store) => {
    for (let index = 0; index < 400; index++) {
      const row = { id: `old${index}`, source: "telegram", chat_id: `old${index}`, message_count: 2 };
      insertRow(store, "sessions", { ...row, started_at: minutesAgo(days(90)) / 1000 });
      scene.route(store, row.chat_id, row.id, days(90));
    }
  });
  expect((await scene.report()).chats).toMatchObject([
    { platform: "desktop", name: "Bot Chat" },
    { platform: "telegram", name: "Chat 2", verdict: "healthy" },
    { platform: "desktop", name: "Taxes" },
    { platform: "telegram", name: "Chat 1", verdict: "context_overflow" },
  ]);
});

it("judges the session that the gateway points at, not one that it has left", async () => {
  const scene = messagingScene();
  scene.chat(30, "1", overflow);
  const fresh = scene.bot.addSession({ source: "telegram", chat_id: "1", started_at: minutesAgo(20) / 1000 });
  writeStore(scene.bot.storePath, (store) => {
    store.exec("DELETE FROM gateway_routing");
    scene.route(store, "1", fresh, 20);
  });
  expect((await scene.report()).chats).toMatchObject([{ sessionId: fresh, verdict: "unverified" }]);
});

it("--chat chooses one, no bug report names it, and one that the gateway has no record of is only exported", async () => {
  const scene = messagingScene();
  const { box } = scene;
  const full = scene.chat(30, "15551234", overflow);
  scene.chat(10, "2");
  expect(await box.json(["check", "--chat", "chat 2"])).toMatchObject({ exitCode: 0, chats: [{ name: "Chat 2" }] });
  expect(await box.json(["check", "--chat", full])).toMatchObject({ exitCode: 3, chats: [{ repair: "compress" }] });
  expect(await box.json(["check", "--chat", "telegram"])).toMatchObject({
    exitCode: 2,
    error: { code: "ambiguous_chat" },
  });
  expect(await box.json(["check", "--chat", "nobody"])).toMatchObject({ exitCode: 2, error: { code: "unknown_chat" } });
  expect((await box.cli(["check", "--markdown"])).stdout).not.toContain("15551234");

  writeStore(scene.bot.storePath, (store) => store.exec("DELETE FROM gateway_routing WHERE session_key LIKE '%1234'"));
  const before = fileHashes(box.root);
  for (const action of ["compress", "rotate"]) {
    const refused = await box.json(["repair", "--yes", "--chat", full, "--action", action]);
    expect(refused).toMatchObject({ exitCode: 4, error: { code: "messaging_chat" } });
  }
  await box.json(["repair", "--yes"]);
  const exported = await box.json(["checkpoint", "--yes", "--chat", "15551234"]);
  expect(exported.exitCode).toBe(0);
  expect(JSON.stringify(exported)).toContain(full);
  expect(fileHashes(box.root)).toEqual(before);
});
