import { join } from "node:path";
import fs from "fs-extra";
import { logTurn } from "../../src/demo/sample-logs.ts";
import { SampleProfile, sampleConversation } from "../../src/demo/sample-profile.ts";
import { writeStore } from "../../src/hermes/store/connection.ts";
import { insertRow } from "../../src/hermes/store/schema.ts";
import { localClock } from "../../src/text/units.ts";
import { check, homeOf } from "../diagnosis/support.ts";
import { query } from "../support/rows.ts";
import { sandbox } from "../support/sandbox.ts";
import { minutesAgo } from "../support/time.ts";

export const days = (count) => count * 1440;
export const iso = (minutes) => new Date(minutesAgo(minutes)).toISOString();

/** The session of the store's only chat. */
export const pointerOf = (profile) =>
  JSON.parse(query(profile, "SELECT entry_json FROM gateway_routing")[0].entry_json).session_id;

/** A Bot whose gateway is this very process, connected to `platform`. Times are minutes ago. */
export function messagingScene(platform = "telegram", { config } = {}) {
  const box = sandbox();
  const bot = new SampleProfile(box.root, "default", { config });
  bot.writeFile(".env", "OPENROUTER_API_KEY=sample-key\n");
  const json = (file, value) => bot.writeFile(file, JSON.stringify(value));
  const gateway = (record = {}, entry = {}) =>
    json("gateway_state.json", {
      pid: process.pid,
      gateway_state: "running",
      updated_at: iso(days(5)),
      platforms: { [platform]: { state: "connected", updated_at: iso(days(5)), ...entry } },
      ...record,
    });
  gateway();
  const log = (ago, record) => {
    const line = `${localClock(minutesAgo(ago)).replace(".", ",")} ${record}\n`;
    for (const file of ["agent.log", "gateway.log"]) {
      if (file === "agent.log" || /^\w+ (gateway|hermes_plugins)/.test(record))
        fs.outputFileSync(join(bot.dir, "logs", file), line, { flag: "a" });
    }
  };
  const inbound = (ago, chatId = "1") =>
    log(ago, `INFO gateway.run: inbound message: platform=${platform} user=Mei Lin chat=${chatId} msg='hi'`);
  const ready = (ago, chatId = "1", calls = 1) =>
    log(
      ago,
      `INFO gateway.run: response ready: platform=${platform} chat=${chatId} time=2.0s api_calls=${calls} response=6 chars`,
    );
  const route = (store, chatId, sessionId, ago) =>
    insertRow(store, "gateway_routing", {
      scope: "",
      session_key: `agent:main:${platform}:dm:${chatId}`,
      updated_at: Date.now() / 1000,
      entry_json: JSON.stringify({
        session_id: sessionId,
        updated_at: iso(ago),
        platform,
        origin: { chat_id: chatId, chat_name: `Chat ${chatId}` },
      }),
    });
  /** A chat with one turn. Returns its session's id. */
  const chat = (ago, chatId = "1", turn = {}) => {
    const at = minutesAgo(ago);
    const session_key = `agent:main:${platform}:dm:${chatId}`;
    const id = bot.addSession({
      source: platform,
      chat_id: chatId,
      session_key,
      started_at: minutesAgo(ago + 1) / 1000,
    });
    writeStore(bot.storePath, (store) => route(store, chatId, id, ago));
    bot.addMessages(id, sampleConversation(turn.outcome ? 41 : 2, 4000), at);
    inbound(ago + 0.1, chatId);
    logTurn(bot, id, { at, ...turn });
    ready(ago, chatId);
    return id;
  };
  const report = async () => JSON.parse(JSON.stringify(await check(homeOf(box))));
  const first = async () => (await report()).chats[0];
  return { box, bot, json, gateway, log, inbound, ready, route, chat, report, first };
}
