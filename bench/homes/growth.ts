import { join } from "node:path";
import type { SampleMessage } from "../../src/demo/sample-profile.ts";
import { writeStore } from "../../src/hermes/store/connection.ts";
import { insertRow } from "../../src/hermes/store/schema.ts";
import { writeSampleStorage } from "../../test/support/sample-storage.ts";
import { dayMs, LogWriter } from "./log-writer.ts";
import { members, type Scene } from "./scene.ts";

export interface Growth {
  /** What is counted. */
  label: string;
  /** The larger input. The smaller is a tenth of it. */
  amount: number;
  /** There are `amount` Bots; otherwise six. */
  countsBots?: boolean;
  /** Commands to time beside `check` and a rotation. */
  also?: string[][];
  /** Memory that may be used on top of the usual limit, for each unit of `amount`. */
  extraMegabytes?: number;
  build(scene: Scene, amount: number): unknown;
}

const hourMs = 3_600_000;

/** Each Bot's newest prompt is in no log, so nothing ends the search early. */
function silence(scene: Scene, logBytes: number, files: number): void {
  for (const bot of scene.bots) {
    const at = scene.now - 2 * dayMs;
    if (bot.sessionId) scene.ignore(bot, at);
    else bot.addMessages(bot.addSession(), scene.draw.messages(3), at);
    bot.agentLog.fill(logBytes, 2, bot.name);
    bot.agentLog.write(bot.dir, "agent.log", files);
    bot.agentLog = new LogWriter();
  }
}

function addTurn({ writer, now }: Scene, prompt: SampleMessage, answer: string): void {
  writer.addMessages(writer.sessionId, [prompt, { role: "assistant", content: answer }], now - hourMs);
}

/** Inputs that grow along one axis, on a home that is otherwise small. */
export const growths: Record<string, Growth> = {
  profiles: {
    label: "profiles, each with a 2 MB log that lacks its session",
    amount: 200,
    countsBots: true,
    build: (scene) => silence(scene, 2e6, 1),
  },
  bare: { label: "profiles with no logs", amount: 600, countsBots: true, build: (scene) => silence(scene, 0, 1) },
  seated: {
    label: "profiles in rooms of six",
    amount: 300,
    countsBots: true,
    build(scene) {
      for (let first = members.length; first < scene.bots.length; first += members.length)
        scene.addRoom(`Room ${first}`, scene.bots.slice(first, first + members.length));
    },
  },
  rooms: { label: "rooms", amount: 50, build: (scene, amount) => scene.addRooms(amount) },
  sessions: {
    label: "child sessions",
    amount: 100_000,
    build: ({ writer, now }, amount) =>
      writeStore(writer.storePath, (store) => {
        const parent_session_id = writer.sessionId;
        const model_config = JSON.stringify({ _delegate_from: parent_session_id });
        for (let child = 0; child < amount; child++) {
          const started_at = (now - hourMs) / 1000 - child;
          const row = { id: `child_${child}`, source: "subagent", started_at, parent_session_id, model_config };
          insertRow(store, "sessions", row);
        }
      }),
  },
  lineage: {
    label: "sessions, each continuing the last",
    amount: 1000,
    build({ writer, room, now }, amount) {
      const ended = "UPDATE sessions SET end_reason = 'compression', ended_at = started_at WHERE id = ?";
      for (let depth = 0, parent = writer.sessionId; depth < amount; depth++) {
        const at = now - hourMs + depth * 1000;
        writeStore(writer.storePath, (store) => store.prepare(ended).run(parent));
        parent = writer.addSession({ parent_session_id: parent, started_at: at / 1000 });
        room.addTurn(writer, parent, { at });
      }
    },
  },
  messages: {
    label: "messages in one session",
    amount: 30_000,
    build: ({ writer, draw, now }, amount) => writer.addMessages(writer.sessionId, draw.messages(amount), now - hourMs),
  },
  logs: { label: "MB of logs", amount: 500, build: (scene, amount) => silence(scene, (amount / 6) * 1e6, 4) },
  // The runs are made by the benchmark, from a real one.
  runs: { label: "earlier runs", amount: 500, also: [["history"]], build: () => {} },
  images: {
    label: "images of 4 MB",
    amount: 60,
    build(scene, amount) {
      for (let image = 0; image < amount; image++) addTurn(scene, scene.draw.image(4e6), scene.draw.text());
    },
  },
  message: {
    label: "MB in one message",
    amount: 200,
    extraMegabytes: 2,
    build(scene, amount) {
      const page = `${scene.draw.text(2000)}\n`;
      addTurn(scene, { role: "user", content: page.repeat((amount * 1e6) / Buffer.byteLength(page)) }, "Noted.");
    },
  },
  storage: {
    label: "kB of Desktop's storage",
    amount: 5000,
    also: [["repair", "--action", "rescue", "--member", "writer", "--no-summary", "--no-marker", "--yes"]],
    build({ room, draw, now, dir }, amount) {
      const said = Array.from({ length: amount * 0.8 }, (_, index) => ({
        ...room.record.log[0],
        id: `said-${index}`,
        at: now - dayMs + index,
        text: draw.text(170),
      }));
      room.record.log.unshift(...said);
      return writeSampleStorage(join(dir, "desktop"), [room]);
    },
  },
  spaces: {
    label: "spaces, and as many newlines, in a reply",
    amount: 100_000,
    also: [["checkpoint", "--yes"]],
    build: (scene, amount) =>
      addTurn(scene, { role: "user", content: "Go on." }, `One${" ".repeat(amount)}two${"\n".repeat(amount)}three`),
  },
};

export async function buildGrowth(scene: Scene, growth: Growth, amount: number): Promise<void> {
  const seated = scene.bots.slice(0, 6);
  for (const bot of seated) {
    scene.seat(bot, scene.draw.messages(20));
    scene.answer(bot, scene.now - 3 * dayMs);
  }
  await growth.build(scene, amount);
  for (const bot of seated) bot.agentLog.write(bot.dir, "agent.log", 1);
}
