import { join } from "node:path";
import { execa } from "execa";
import fs from "fs-extra";
import { writeStore } from "../../src/hermes/store/connection.ts";
import { insertRow } from "../../src/hermes/store/schema.ts";
import type { SessionRow } from "../../src/hermes/store/sessions.ts";
import { dayMs, LogWriter, route } from "./log-writer.ts";
import type { Bot, Scene } from "./scene.ts";

const minuteMs = 60_000;
const logFiles = 4;
const logFileBytes = 6e6;
const logDays = 4;

/** A chat outside the rooms, whose turns are stored and, where the logs reach back so far, logged. */
function addChat({ draw, now }: Scene, bot: Bot, row: Partial<SessionRow>, at: number): string {
  const turns = draw.between(1, 8);
  const id = bot.addSession({ started_at: (at - turns * 10 * minuteMs) / 1000, ...row });
  for (let turn = turns - 1; turn >= 0; turn--) {
    const endedAt = at - turn * 10 * minuteMs;
    bot.addMessages(id, draw.messages(2), endedAt);
    if (now - endedAt < logDays * dayMs) bot.agentLog.turn(id, endedAt);
  }
  return id;
}

function endlessTurn({ draw, now, room }: Scene, bot: Bot): void {
  const calls = draw.between(1500, 3000);
  const id = bot.sessionId;
  const timeOf = (call: number): number => now - (calls - call) * 2000;
  room.addTurn(bot, id, { at: timeOf(0), reply: null });
  bot.agentLog.turn(id, timeOf(0), { outcome: "open" });
  const rows = Array.from({ length: calls }, (_, index) => {
    const tool = { name: "terminal", arguments: JSON.stringify({ command: `cat notes-${index}.md` }) };
    bot.agentLog.add(timeOf(index + 1), [
      `INFO [${id}] agent.conversation_loop: API call #${index + 1}: model=${route.model} provider=${route.provider} in=50000 out=40 total=50040 latency=1.4s`,
      `INFO [${id}] agent.tool_executor: tool terminal completed (0.20s, 120 chars)`,
    ]);
    return [
      { role: "assistant", tool_calls: JSON.stringify([{ id: `call_${index}`, type: "function", function: tool }]) },
      { role: "tool", tool_call_id: `call_${index}`, tool_name: tool.name, content: draw.text(20) },
    ];
  });
  bot.addMessages(id, rows.flat(), now);
}

function messagingChats(scene: Scene, bot: Bot): void {
  const gatewayLog = new LogWriter();
  for (let chat = scene.draw.between(10, 40); chat > 0; chat--) {
    const at = scene.now - scene.draw.between(10 * minuteMs, 7 * dayMs);
    const session_key = `agent:main:telegram:dm:${chat}`;
    const session_id = addChat(scene, bot, { source: "telegram", session_key }, at);
    const origin = { chat_id: String(chat), chat_name: `Chat ${chat}` };
    const entry_json = JSON.stringify({ session_id, updated_at: new Date(at), platform: "telegram", origin });
    writeStore(bot.storePath, (store) =>
      insertRow(store, "gateway_routing", { scope: "", session_key, updated_at: at / 1000, entry_json }),
    );
    for (const log of [gatewayLog, bot.agentLog]) {
      log.add(at - 3000, [`INFO gateway.run: inbound message: platform=telegram user=Mei chat=${chat} msg='hi'`]);
      log.add(at + 500, [
        `INFO gateway.run: response ready: platform=telegram chat=${chat} time=2.0s api_calls=1 response=6 chars`,
      ]);
    }
  }
  gatewayLog.write(bot.dir, "gateway.log", 1);
  const platforms = { telegram: { state: "disconnected" } };
  bot.writeFile("gateway_state.json", JSON.stringify({ gateway_state: "stopped", platforms }));
}

interface Shape {
  /** Before any turn is written. */
  prepare?(scene: Scene): void;
  /** The main room was last used this many minutes ago, at most. */
  idleMinutes?: number;
  /** After the room's answered turns. */
  finish?(scene: Scene): void;
}

/** Homes of the usual size, which differ in what the Bots have been doing. */
export const shapes = {
  busy: {},
  silent: {
    idleMinutes: 3 * 1440,
    finish(scene) {
      const at = scene.now - scene.draw.between(30, 2 * 1440) * minuteMs;
      for (const bot of scene.bots.slice(1)) scene.ignore(bot, at);
    },
  },
  endless: { idleMinutes: 300, finish: (scene) => endlessTurn(scene, scene.bots[1] as Bot) },
  shared: {
    // One backend serves every Bot, and writes to the root's log.
    prepare({ bots, owner }) {
      for (const bot of bots) bot.agentLog = owner.agentLog;
    },
  },
  rooms: { finish: (scene) => scene.addRooms(scene.draw.between(8, 16)) },
  messaging: {
    finish(scene) {
      for (const bot of scene.bots.slice(0, 3)) messagingChats(scene, bot);
    },
  },
  images: {
    prepare({ bots, draw, now }) {
      for (const bot of bots.slice(1)) {
        const pictures = Array.from({ length: draw.between(1, 3) }, () => draw.image(draw.between(3, 20) * 1e5));
        const rows = pictures.flatMap((picture) => [picture, { role: "assistant", content: draw.text() }]);
        bot.addMessages(bot.sessionId, rows, now - 4.5 * dayMs);
      }
    },
  },
} satisfies Record<string, Shape>;

/** Old chats are written once and copied to every Bot, after Hermes has added its own tables and indexes. */
async function addOldChats(
  { writer, bots, draw, now, dir }: Scene,
  messageCount: number,
  hermes: string,
): Promise<void> {
  const env = { PATH: process.env.PATH, HOME: dir };
  await execa(hermes, ["-p", writer.name, "sessions", "list"], { env, extendEnv: false, cwd: dir });
  const chats = draw.between(300, 400);
  writeStore(writer.storePath, (store) => {
    for (let chat = chats; chat > 0; chat--) {
      const [id, started_at] = [`old_${chat}`, (now - (8 + chat / 4) * dayMs) / 1000];
      const rows = draw.messages(2 * Math.ceil(messageCount / chats / 2));
      insertRow(store, "sessions", { id, source: "cli", started_at, message_count: rows.length });
      for (const [index, row] of rows.entries())
        insertRow(store, "messages", { session_id: id, timestamp: started_at + index, ...row });
    }
  });
  for (const bot of bots.slice(1)) await fs.copy(writer.storePath, bot.storePath);
  await fs.remove(join(writer.dir, "logs"));
}

/** Six Bots in one room, of which `writer` has overflowed. `scale` multiplies what the stores hold. */
export async function buildShape(scene: Scene, shape: Shape, scale: number, hermes: string): Promise<void> {
  const { bots, draw, now, owner, writer } = scene;
  await addOldChats(scene, 2000 * scale, hermes);
  for (const bot of bots) {
    const compacted = draw.messages(300 * Math.min(scale, 3), { active: 0, compacted: 1 });
    scene.seat(bot, [...compacted, ...draw.messages(bot === writer ? 500 : 120)]);
  }
  shape.prepare?.(scene);
  const { idleMinutes = 20 } = shape;
  const lastAt = now - draw.between(idleMinutes * 0.7, idleMinutes) * minuteMs;
  const gapMs = draw.between(5, 60) * minuteMs;
  for (const bot of bots) {
    for (let turn = 15; turn > 0; turn--) scene.answer(bot, lastAt - turn * gapMs);
    for (let chat = draw.between(1, 5); chat > 0; chat--)
      addChat(scene, bot, { source: "desktop" }, now - draw.between(30 * minuteMs, 7 * dayMs));
  }
  scene.ignore(writer, lastAt);
  for (const bot of bots.slice(1)) {
    scene.room.addTurn(bot, bot.sessionId, { at: lastAt });
    bot.agentLog.turn(bot.sessionId, lastAt, { tokens: 40_000 });
  }
  writer.agentLog.turn(writer.sessionId, lastAt, { tokens: 140_000, outcome: "overflow" });
  shape.finish?.(scene);
  for (const bot of [...bots, owner]) {
    const log = bot !== owner && bot.agentLog === owner.agentLog ? new LogWriter() : bot.agentLog;
    if (bot !== owner || writer.agentLog === log) log.fill(logFiles * logFileBytes, logDays, bot.name);
    log.write(bot.dir, "agent.log", logFiles);
  }
}
