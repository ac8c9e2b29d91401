#!/usr/bin/env node
// A strict stand-in for a managed `hermes` command and its stdio backend, for faults that the real one cannot be
// made to show, and for tests that start it hundreds of times. DOUBLE_FAULT makes it misbehave.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import Database from "better-sqlite3";
import { parse } from "yaml";

const { DOUBLE_FAULT: fault, DOUBLE_PID_FILE: pidFile, DOUBLE_SAYS: says, HERMES_HOME: home } = process.env;
const args = process.argv.slice(2).join(" ");
if (args === "--print-runtime-command --module tui_gateway.entry") {
  console.log(JSON.stringify([process.execPath, import.meta.filename, "-c", "serve"]));
  process.exit(0);
}
if (!/^-c exec\(.*\); serve$/.test(args)) process.exit(2);
if (pidFile) writeFileSync(pidFile, String(process.pid));

if (fault === "crash_at_start") {
  console.error(`ImportError: ${says}`);
  process.exit(1);
}

const store = new Database(join(home, "state.db"));
const send = (frame) => process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", ...frame })}\n`);
let live = null;

const compact = store.transaction(() => {
  const tail = store
    .prepare("SELECT * FROM messages WHERE session_id = ? AND active = 1 ORDER BY id")
    .all(live)
    .slice(-4);
  const summary = fault === "lossy" ? "Recovered from a deterministic fallback." : "The guide is half done.";
  store.prepare("UPDATE messages SET active = 0, compacted = 1 WHERE session_id = ? AND active = 1").run(live);
  const insert = store.prepare("INSERT INTO messages (session_id, role, content, timestamp) VALUES (?, ?, ?, ?)");
  insert.run(live, "user", `[CONTEXT SUMMARY]: ${summary}`, Date.now() / 1000);
  for (const row of tail) insert.run(live, row.role, row.content, row.timestamp);
  store.prepare("UPDATE sessions SET message_count = ? WHERE id = ?").run(tail.length + 1, live);
});

const emit = (type, payload) => send({ method: "event", params: { type, session_id: "0000bbbb", payload } });
let heard = "";

const methods = {
  "session.create": [
    ["source"],
    () => {
      emit("session.info", { tools: {} });
      return { session_id: "0000bbbb", stored_session_id: "scratch" };
    },
  ],
  // Only a probe: it answers on the route of its managed scope, and repeats all that it has been told.
  "prompt.submit": [
    ["session_id", "text"],
    ({ session_id, text }) => {
      if (session_id !== "0000bbbb") throw { code: -32601, message: "unknown method" };
      const { model } = parse(readFileSync(join(process.env.HERMES_MANAGED_DIR, "config.yaml"), "utf8"));
      heard += text;
      emit("message.complete", { status: "complete", text: heard, usage: { calls: 1, model: model.default } });
      emit("session.info", { provider: model.provider });
      return { status: "streaming" };
    },
  ],
  "session.resume": [
    ["session_id", "source", "omit_messages"],
    ({ session_id }) => {
      live = store.prepare("SELECT id FROM sessions WHERE id = ?").pluck().get(session_id);
      if (!live) throw { code: 4007, message: "session not found" };
      return { session_id: "0000aaaa", session_key: live, messages: fault === "long_reply" ? ["x".repeat(60e6)] : [] };
    },
  ],
  "session.active_list": [[], () => ({ sessions: live ? [{ id: "0000aaaa", session_key: live }] : [] })],
  "session.compress": [
    ["session_id"],
    () => {
      if (fault === "hang") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 120_000);
      if (fault === "locked") return { compressed: false, lock_held: true, message: "locked" };
      if (fault === "refuse") throw { code: 5005, message: says };
      if (fault === "garbage") process.stdout.write(`\x00\xff{]\n[1]\nnull\n{"id":"x"}\n${"?".repeat(1e7)}\n`);
      if (fault === "garbage") return "not an object";
      if (fault !== "crash") compact.immediate();
      if (fault?.startsWith("crash")) {
        console.error(`Traceback\nRuntimeError: ${says}`);
        process.exit(1);
      }
      return { status: "compressed", summary: {} };
    },
  ],
};

process.stdout.on("error", () => {});
send({ method: "event", params: { type: "gateway.ready", payload: {} } });
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  try {
    if (!methods[method]) throw { code: -32601, message: "unknown method" };
    const [known, handle] = methods[method];
    const unknown = Object.keys(params).find((key) => !known.includes(key));
    if (unknown) throw { code: 4000, message: `invalid params for ${method}: ${unknown}` };
    send({ id, result: handle(params) });
  } catch (error) {
    send({ id, error });
  }
}
store
  .prepare("UPDATE sessions SET ended_at = ?, end_reason = 'tui_shutdown' WHERE id = ?")
  .run(Date.now() / 1000, live);
