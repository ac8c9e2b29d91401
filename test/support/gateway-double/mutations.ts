import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { receiptPrefix } from "../../../src/hermes/rooms/gateway/member-sessions.ts";
import { writeStore } from "../../../src/hermes/store/connection.ts";
import { sha256 } from "../../../src/system/sha256.ts";
import { hermesCode } from "./hermes-code.ts";
import { misfits, refuse } from "./refusals.ts";
import { receiptOf, row } from "./turns.ts";

const payloadShapes = {
  reset: {},
  compress: {},
  model: { model: "string", provider: "string?" },
  rename: { title: "string" },
  sidebar: { title: "string?", pinned: "boolean?", hidden: "boolean?", archived: "boolean?" },
};

export const configuredModel = (profile) => parse(readFileSync(join(profile.dir, "config.yaml"), "utf8")).model.default;

const write = (profile, sql, ...values) => writeStore(profile.storePath, (store) => store.prepare(sql).run(...values));
const saveMeta = (profile, key, value) =>
  write(profile, "REPLACE INTO state_meta (key, value) VALUES (?, ?)", key, JSON.stringify(value));
const newTranscriptId = () => crypto.randomUUID().replaceAll("-", "");

/** Moves the receipt and the route to a child of the current transcript. */
function advance(profile, receipt, child) {
  const parent = receipt.entry.session_id;
  receipt.lineage = [...(receipt.lineage ?? [parent]), child];
  receipt.entry.session_id = child;
  const sql = "UPDATE gateway_routing SET entry_json = ? WHERE session_key = ?";
  write(profile, sql, JSON.stringify(receipt.entry), receipt.route);
  return { target_session_id: child, previous_target_session_id: parent };
}

function reset({ profile, receipt }) {
  const child = newTranscriptId();
  hermesCode(profile, "reset", receipt.entry.session_id, { child });
  return advance(profile, receipt, child);
}

/** What the summariser answers, by the double's `summariser`. */
export const summaries = {
  works: "The guide is drafted.",
  fails: null,
  grows: "The guide is drafted, and each of its chapters is told again here. ".repeat(9000),
};

function compress({ profile, receipt, gateway }) {
  const current = receipt.entry.session_id;
  const child = gateway.compressInPlace ? null : newTranscriptId();
  const report = hermesCode(profile, "compress", current, { summary: summaries[gateway.summariser], child });
  if (report.status) return report;
  const stayed = { target_session_id: current, previous_target_session_id: current };
  return { ...(child ? advance(profile, receipt, child) : stayed), ...report };
}

function changeModel({ receipt, profile, payload }) {
  const model = payload.model === "reset" ? configuredModel(profile) : payload.model;
  if (model === receipt.policy.model) return { status: "noop", model };
  receipt.policy.model = model;
  write(profile, "UPDATE sessions SET model = ? WHERE id = ?", model, receipt.entry.session_id);
  return { model, provider: "openrouter" };
}

function label({ profile, session, payload }) {
  hermesCode(profile, "label", session.id, payload);
  return payload;
}

const onTranscript = { reset, compress, model: changeModel };

function assertIdle(profile, sessionId) {
  const sql = "SELECT 1 FROM session_admissions WHERE target_session_id = ? AND status = ?";
  if (row(profile.storePath, sql, sessionId, "unknown")) throw refuse("unknown_execution");
  if (row(profile.storePath, sql, sessionId, "started")) throw refuse("session_busy");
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
  const session = row(profile.storePath, "SELECT * FROM sessions WHERE id = ?", session_id);
  if (!session) throw refuse("not_found");
  const key = `gateway.mutation.v1.${sha256(`${session_id} ${request_id}`)}`;
  const digest = sha256(JSON.stringify([operation, payload, expected_revision, expected_generation]));
  const earlier = JSON.parse(row(profile.storePath, "SELECT value FROM state_meta WHERE key = ?", key)?.value ?? null);
  if (earlier && earlier.digest !== digest) throw refuse("admission_conflict");
  if (earlier) return earlier.result;

  const fences = { revision: session.runtime_revision, execution_generation: session.runtime_generation };
  if (expected_revision !== fences.revision) throw refuse("revision_conflict", fences);
  if ((expected_generation ?? fences.execution_generation) !== fences.execution_generation) {
    throw refuse("stale_generation", fences);
  }
  if (fenced && !receipt) throw refuse("runtime_coordination_required");
  if (fenced) assertIdle(profile, session_id);

  const added = (onTranscript[operation] ?? label)({ gateway, profile, session, receipt, payload });
  if (added.status) return { session_id, operation, ...added };
  const after = { revision: fences.revision + 1, execution_generation: fences.execution_generation + Number(fenced) };
  const result = { session_id, operation, ...after, ...added };
  const sql = "UPDATE sessions SET runtime_revision = ?, runtime_generation = ? WHERE id = ?";
  write(profile, sql, after.revision, after.execution_generation, session_id);
  if (fenced) saveMeta(profile, receiptPrefix + session_id, receipt);
  saveMeta(profile, key, { digest, result });
  return result;
}
