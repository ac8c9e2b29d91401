import { join } from "node:path";
import fs from "fs-extra";
import { parse, stringify } from "yaml";
import { SampleDesktopRoom } from "../../src/demo/sample-desktop-room.ts";
import { logRecords, logTurn } from "../../src/demo/sample-logs.ts";
import { SampleProfile, sampleConversation } from "../../src/demo/sample-profile.ts";
import { diagnose } from "../../src/diagnosis/diagnose.ts";
import { findHome } from "../../src/hermes/home.ts";
import { takeSnapshot } from "../../src/hermes/snapshot/take-snapshot.ts";
import { writeStore } from "../../src/hermes/store/connection.ts";
import { readYamlFile } from "../../src/system/files/yaml-file.ts";
import { writeSampleStorage } from "../support/sample-storage.ts";
import { sandbox } from "../support/sandbox.ts";
import { minutesAgo } from "../support/time.ts";

export const playbook = readYamlFile(join(import.meta.dirname, "../../playbooks/level-1.yaml")).value;
export const codes = (holder) => holder.findings.map(({ code }) => code);
export const homeOf = (box, desktopData) =>
  findHome({ home: box.root, desktopData }, { system: "linux", env: {}, userHome: box.userHome });

export async function check(home) {
  const snapshot = await takeSnapshot(home, { turnsExamined: playbook.thresholds.turns_examined });
  return diagnose(snapshot, { rules: playbook.steps.map(({ step }) => step), thresholds: playbook.thresholds });
}

/** One Bot, `writer`, with a session in a Desktop room. `session: null` leaves it without one. */
export function scene({ config, era, session = {} } = {}) {
  const box = sandbox();
  const root = new SampleProfile(box.root, "default", { era });
  const bot = new SampleProfile(box.root, "writer", { config, era });
  const room = new SampleDesktopRoom({ name: "Desk", members: [bot] });
  const id = session && room.addSession(bot, session);
  const desktopData = join(box.dir, "desktop");
  fs.ensureDirSync(desktopData);
  const home = () => homeOf(box, desktopData);
  const report = async () => {
    await writeSampleStorage(desktopData, [room]);
    return check(home());
  };
  return {
    box,
    root,
    bot,
    room,
    id,
    home,
    report,
    member: async () => (await report()).rooms[0].members[0],
    /** A turn in the store, the room and the log. */
    turn({ at = minutesAgo(20), reply, delivered, text, ...logged } = {}, sessionId = id) {
      const answers = (!logged.error || logged.fallback) && !logged.outcome;
      room.addTurn(bot, sessionId, { at, delivered, text, reply: answers ? reply : (reply ?? null) });
      logTurn(bot, sessionId, { at, ...logged });
    },
    /** A prompt in the store and the room, and exactly these lines in the log. `[S]` and `=S` stand for the session. */
    logged(lines, { at = minutesAgo(20), reply = null, into = bot } = {}) {
      room.addTurn(bot, id, { at, reply });
      logRecords(
        into,
        lines.map((line) => line.replace("[S]", `[${id}]`).replace(/=S\b/g, `=${id}`)),
        at,
      );
    },
    sql: (statement, ...values) => writeStore(bot.storePath, (store) => store.prepare(statement).run(...values)),
  };
}

export const info = (text) => `INFO [S] agent.conversation_loop: ${text}`;
export const warning = (text) => `WARNING [S] agent.conversation_loop: ${text}`;
export const error = (text) => `ERROR [S] agent.conversation_loop: ${text}`;
export const start = (route = "model=acme/owl-2 provider=openrouter", text = "hi") =>
  info(`conversation turn: session=S ${route} platform=desktop history=4 msg='${text}'`);
export const call = (tokens = 9000, route = "model=acme/owl-2 provider=openrouter", number = 1) =>
  info(`API call #${number}: ${route} in=${tokens} out=50 total=${tokens + 50} latency=1.5s`);
export const ended = (reason = "text_response(finish_reason=stop)", tail = "") =>
  info(`Turn ended: reason=${reason} model=m api_calls=1/500 budget=1/500 response_len=20 session=S${tail}`);
export const failed = (summary, route = "provider=openrouter base_url=https://llm.example/v1 model=acme/owl-2") =>
  warning(`API call failed (attempt 1/3) error_type=APIError thread=Thread-7 (run):8810 ${route} summary=${summary}`);

export function toolCall(name, args, result) {
  const id = crypto.randomUUID();
  const tool_calls = JSON.stringify([{ id, function: { name, arguments: JSON.stringify(args) } }]);
  const answer = result === undefined ? [] : [{ role: "tool", tool_call_id: id, tool_name: name, content: result }];
  return [{ role: "assistant", tool_calls }, ...answer];
}

export const refusal = (status, words) => [
  start(),
  failed(`HTTP ${status}: ${words}`),
  error(`Non-retryable client error: Error code: ${status} - ${words}`),
];

/** A Bot with a few answered turns behind it. */
export function talked(change = () => {}) {
  const it = scene();
  const path = join(it.bot.dir, "config.yaml");
  const { mtime } = fs.statSync(path);
  const settings = parse(fs.readFileSync(path, "utf8"));
  change(settings);
  fs.writeFileSync(path, stringify(settings));
  fs.utimesSync(path, mtime, mtime);
  it.bot.addMessages(it.id, sampleConversation(6), minutesAgo(9000));
  return it;
}

export function twice(it, lines) {
  it.logged(lines, { at: minutesAgo(40) });
  it.logged(lines);
  return it.member();
}
