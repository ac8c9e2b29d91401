// Homes as a person would type them: plain SQL, plain prompts and copied log lines. No sample builder is used.
import { join } from "node:path";
import fs from "fs-extra";
import { openDatabase } from "../../src/hermes/store/connection.ts";

const schema = `
  CREATE TABLE sessions (id TEXT PRIMARY KEY, source TEXT, title TEXT, parent_session_id TEXT, started_at REAL,
    ended_at REAL, end_reason TEXT, model TEXT, model_config TEXT, message_count INTEGER, archived INTEGER DEFAULT 0,
    hidden INTEGER DEFAULT 1, pinned INTEGER DEFAULT 0);
  CREATE TABLE messages (id INTEGER PRIMARY KEY, session_id TEXT, role TEXT, content TEXT, tool_calls TEXT,
    tool_call_id TEXT, tool_name TEXT, timestamp REAL, active INTEGER DEFAULT 1, compacted INTEGER DEFAULT 0);
  CREATE TABLE session_turn_leases (conversation_id TEXT, holder TEXT, acquired_at REAL, expires_at REAL);`;

export const config = `model:
  provider: openrouter
  default: acme/owl-2
  context_length: 128000
fallback_providers:
  - {provider: deepseek, model: wren-9}
`;

export const user = (content = "Draft the intro") => ({ role: "user", content });
export const bot = (content = "Here it is.") => ({ role: "assistant", content });

const stamp = (at) => new Date(at).toISOString().replace("T", " ").replace(".", ",").slice(0, -1);

/** `skew` is how far the log's clock runs ahead of the store's, in minutes. */
function writeBot(root, name, spec, { skew, configFirst }) {
  const { turn = [user()], log = [], earlier = 3, row = {}, ago = 20, sql, desktop, room } = spec;
  const dir = join(root, "profiles", name);
  const id = `20261009_101500_${name}`;
  const at = Date.now() - ago * 60_000;
  fs.outputFileSync(join(dir, "config.yaml"), spec.config ?? config);
  if (configFirst) fs.utimesSync(join(dir, "config.yaml"), 1e9, 1e9);
  const store = openDatabase(join(dir, "state.db"));
  store.exec(schema);
  const insert = (table, values) =>
    store
      .prepare(`INSERT INTO ${table} (${Object.keys(values)}) VALUES (${Object.keys(values).map(() => "?")})`)
      .run(...Object.values(values));
  const startedAt = at / 1000 - (spec.seededAtOnce ? 0 : 2880);
  const history = Array.from({ length: earlier }, () => [user("Go on"), bot(spec.filler)]).flat();
  store.transaction(() => {
    if (row) insert("sessions", { id, source: "desktop", title: `Group: ${name}`, started_at: startedAt, ...row });
    for (const message of row ? history : []) insert("messages", { session_id: id, timestamp: startedAt, ...message });
    for (const [index, { ago: age, ...message }] of row ? turn.entries() : []) {
      insert("messages", { session_id: id, timestamp: at / 1000 + index - (age ?? 0) * 60, ...message });
    }
    if (sql) store.exec(sql.replaceAll("$S", `'${id}'`));
  })();
  store.close();
  const lines = log.map((line, index) => {
    const [age, text] = Array.isArray(line) ? line : [0, line];
    const record = text.replace("[S]", `[${id}]`).replace(/(?<=session[= ]|_id=)S\b/g, id);
    return `${stamp(at + (skew - age) * 60_000 + index * 1000)} ${record}\n`;
  });
  fs.outputFileSync(join(dir, "logs/agent.log"), lines.join(""));
  if (desktop)
    fs.outputFileSync(join(root, "logs/desktop.log"), `${desktop(name, at + skew * 60_000)}\n`, { flag: "a" });
  const entry = ([from, text], index) => ({ at: at + index, text, from: { kind: from, name } });
  return room && { name, members: [{ name }], log: room.map(entry) };
}

export function writeHome(root, specs, variant) {
  const rooms = Object.keys(specs).flatMap((name) => writeBot(root, name, specs[name], variant) ?? []);
  const byKey = Object.fromEntries(rooms.map((room) => [`name:${room.name}`, room]));
  const mirror = { version: 3, updatedAt: Date.now(), rooms: byKey };
  fs.outputFileSync(join(root, "config.yaml"), config);
  fs.outputJsonSync(join(root, "profile.yaml"), { ui_meta: { "hermes-bots-groups": mirror } });
}
