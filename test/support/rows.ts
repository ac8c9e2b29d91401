import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readStore } from "../../src/hermes/store/connection.ts";

export const query = (profile, sql, ...values) =>
  readStore(profile.storePath, (store) => store.prepare(sql).all(...values));
export const session = (profile, id) => query(profile, "SELECT * FROM sessions WHERE id = ?", id)[0];

/** What must never be lost or changed. */
export const storedMessages = (profile) =>
  query(profile, "SELECT id, session_id, role, content, tool_calls FROM messages ORDER BY id");

/** What the model would be sent. */
export const activeTexts = (profile, id) =>
  query(profile, "SELECT content FROM messages WHERE session_id = ? AND active = 1 ORDER BY id", id).map(
    ({ content }) => content,
  );

export const journalOf = (folder) =>
  readFileSync(join(folder, "journal.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
export const stepStatuses = ({ steps }) => Object.fromEntries(steps.map(({ step, status }) => [step, status]));
