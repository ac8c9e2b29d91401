import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { receiptPrefix } from "../../../src/hermes/rooms/gateway/member-sessions.ts";
import { writeStore } from "../../../src/hermes/store/connection.ts";
import { insertRow } from "../../../src/hermes/store/schema.ts";
import { sha256 } from "../../../src/system/sha256.ts";
import { misfits, Refusal, refuse } from "./refusals.ts";
import { receiptOf } from "./turns.ts";

const payloadShapes = {
  reset: {},
  compress: {},
  model: { model: "string", provider: "string?" },
  rename: { title: "string" },
  sidebar: { title: "string?", pinned: "boolean?", hidden: "boolean?", archived: "boolean?" },
};

export const configuredModel = (profile) => parse(readFileSync(join(profile.dir, "config.yaml"), "utf8")).model.default;

/** Ends the current transcript, and moves the receipt and the route to a new child of it. */
function advance(store, receipt, endReason) {
  const parent = receipt.entry.session_id;
  const id = crypto.randomUUID().replaceAll("-", "");
  const now = Date.now() / 1000;
  const model_config = endReason === "session_reset" ? JSON.stringify({ _reset_from: parent }) : null;
  const { source, model } = receipt.policy;
  const child = { id, source, model, model_config, parent_session_id: parent, chat_id: receipt.session_id };
  insertRow(store, "sessions", { ...child, started_at: now });
  store.prepare("UPDATE sessions SET ended_at = ?, end_reason = ? WHERE id = ?").run(now, endReason, parent);
  receipt.lineage = [...(receipt.lineage ?? [parent]), id];
  receipt.entry.session_id = id;
  store
    .prepare("UPDATE gateway_routing SET entry_json = ? WHERE session_key = ?")
    .run(JSON.stringify(receipt.entry), receipt.route);
  return { target_session_id: id, previous_target_session_id: parent };
}

function compress({ store, receipt, gateway }) {
  const current = receipt.entry.session_id;
  const active = store.prepare("SELECT * FROM messages WHERE session_id = ? AND active = 1 ORDER BY id").all(current);
  if (gateway.summariser === "fails") return { status: "noop", summary: { aborted: true, note: "HTTP 401" } };
  if (active.length <= 4) return { status: "noop", summary: { noop: true, aborted: false, note: null } };
  const body = gateway.summariser === "grows" ? active.map((old) => old.content).join(" ") : "The guide is drafted.";
  const kept = [{ role: "user", content: `[CONTEXT SUMMARY]: ${body}` }, ...active.slice(-3)];
  let moved = { target_session_id: current, previous_target_session_id: current };
  if (gateway.compressInPlace) {
    store.prepare("UPDATE messages SET active = 0, compacted = 1 WHERE session_id = ? AND active = 1").run(current);
  } else {
    moved = advance(store, receipt, "compression");
  }
  for (const { role, content, timestamp = Date.now() / 1000 } of kept) {
    insertRow(store, "messages", { session_id: moved.target_session_id, role, content, timestamp });
  }
  store.prepare("UPDATE sessions SET message_count = ? WHERE id = ?").run(kept.length, moved.target_session_id);
  return { ...moved, message_count: kept.length, summary: { noop: false, aborted: false, note: null } };
}

function changeModel({ store, receipt, profile, payload }) {
  const model = payload.model === "reset" ? configuredModel(profile) : payload.model;
  if (model === receipt.policy.model) return { status: "noop", model };
  receipt.policy.model = model;
  store.prepare("UPDATE sessions SET model = ? WHERE id = ?").run(model, receipt.entry.session_id);
  return { model, provider: "openrouter" };
}

function label({ store, session, payload: { title, ...flags } }) {
  if (title !== undefined) {
    const taken = store.prepare("SELECT 1 FROM sessions WHERE title = ? AND id != ?").get(title, session.id);
    if (taken || [...title].length > 100) throw new Refusal(-32603, "internal error");
    store.prepare("UPDATE sessions SET title = ?, title_source = 'user' WHERE id = ?").run(title, session.id);
  }
  // Flags cover the rows joined by compression, and stop at a reset. A pin does not clear `hidden`.
  const chain = `WITH RECURSIVE chain(id) AS (VALUES (?) UNION
    SELECT iif(parent.id = chain.id, child.id, parent.id) FROM chain, sessions parent, sessions child
    WHERE child.parent_session_id = parent.id AND parent.end_reason = 'compression' AND chain.id IN (parent.id, child.id))`;
  for (const [flag, value] of Object.entries(flags)) {
    store.prepare(`${chain} UPDATE sessions SET ${flag} = ? WHERE id IN chain`).run(session.id, Number(value));
  }
  return { title, ...flags };
}

const onTranscript = {
  reset: ({ store, receipt }) => advance(store, receipt, "session_reset"),
  compress,
  model: changeModel,
};

function assertIdle(store, sessionId) {
  const admitted = store.prepare("SELECT 1 FROM session_admissions WHERE target_session_id = ? AND status = ?");
  if (admitted.get(sessionId, "unknown")) throw refuse("unknown_execution");
  if (admitted.get(sessionId, "started")) throw refuse("session_busy");
}

/** `session.mutate`, with its checks in the order in which Hermes makes them. */
export function mutate({ gateway, profile }, params) {
  const { session_id, request_id, expected_revision, expected_generation, operation, payload } = params;
  const fenced = operation in onTranscript;
  const shape = payloadShapes[operation];
  if (!shape || misfits(payload, shape).length > 0 || (fenced && expected_generation === undefined)) {
    throw refuse("invalid_params");
  }
  const receipt = receiptOf(profile, session_id);
  return writeStore(profile.storePath, (store) => {
    const session = store.prepare("SELECT * FROM sessions WHERE id = ?").get(session_id);
    if (!session) throw refuse("not_found");
    const key = `gateway.mutation.v1.${sha256(`${session_id} ${request_id}`)}`;
    const digest = sha256(JSON.stringify([operation, payload, expected_revision, expected_generation]));
    const earlier = JSON.parse(store.prepare("SELECT value FROM state_meta WHERE key = ?").pluck().get(key) ?? null);
    if (earlier && earlier.digest !== digest) throw refuse("admission_conflict");
    if (earlier) return earlier.result;

    const fences = { revision: session.runtime_revision, execution_generation: session.runtime_generation };
    if (expected_revision !== fences.revision) throw refuse("revision_conflict", fences);
    if ((expected_generation ?? fences.execution_generation) !== fences.execution_generation) {
      throw refuse("stale_generation", fences);
    }
    if (fenced && !receipt) throw refuse("runtime_coordination_required");
    if (fenced) assertIdle(store, session_id);

    const added = (onTranscript[operation] ?? label)({ store, gateway, profile, session, receipt, payload });
    if (added.status) return { session_id, operation, ...added };
    const after = { revision: fences.revision + 1, execution_generation: fences.execution_generation + Number(fenced) };
    const result = { session_id, operation, ...after, ...added };
    store
      .prepare("UPDATE sessions SET runtime_revision = ?, runtime_generation = ? WHERE id = ?")
      .run(after.revision, after.execution_generation, session_id);
    const save = store.prepare("REPLACE INTO state_meta (key, value) VALUES (?, ?)");
    if (fenced) save.run(receiptPrefix + session_id, JSON.stringify(receipt));
    save.run(key, JSON.stringify({ digest, result }));
    return result;
  });
}
