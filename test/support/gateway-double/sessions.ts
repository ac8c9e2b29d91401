import { writeStore } from "../../../src/hermes/store/connection.ts";
import { insertRow } from "../../../src/hermes/store/schema.ts";
import { addLocalSession } from "../sample-member-session.ts";
import { configuredModel, mutate } from "./mutations.ts";
import { refuse } from "./refusals.ts";
import { receiptOf, row, takeTurn } from "./turns.ts";

/** Runs a turn on a logical session's current transcript, with the model frozen in its receipt. */
export function admitTurn(gateway, profile, logicalId, prompt, requestId) {
  const { entry, policy, lineage = [logicalId] } = receiptOf(profile, logicalId);
  const script = { model: policy.model, ...gateway.bots[profile.name] };
  const end = takeTurn(profile, script.intoOldTranscript ? lineage[0] : entry.session_id, prompt, script);
  const admission = {
    admission_id: crypto.randomUUID(),
    status: "terminal",
    outcome: end.error ? "failed" : "completed",
  };
  writeStore(profile.storePath, (store) => {
    insertRow(store, "session_admissions", { ...admission, request_id: requestId, target_session_id: logicalId });
    store.prepare("UPDATE sessions SET runtime_generation = runtime_generation + 1 WHERE id = ?").run(logicalId);
  });
  return { end, admission };
}

export function resolveUnknown(profile, logicalId) {
  const sql = `UPDATE session_admissions SET status = 'terminal', outcome = 'interrupted'
    WHERE target_session_id = ? AND status = 'unknown'`;
  writeStore(profile.storePath, (store) => store.prepare(sql).run(logicalId));
}

function admissionOf(profile, { session_id, admission_id }) {
  const sql = `SELECT admission_id, status, outcome, generation AS execution_generation
    FROM session_admissions WHERE target_session_id = ? AND admission_id = ?`;
  const admission = row(profile.storePath, sql, session_id, admission_id);
  if (!admission) throw refuse("not_found");
  return admission;
}

const session_id = "string";

/** Each method's parameters, and its handler. */
export const sessionMethods = {
  "session.info": [
    { session_id },
    ({ profile }, params) => {
      const receipt = receiptOf(profile, params.session_id);
      if (!receipt) throw refuse("not_found");
      return { model: receipt.policy.model, profile_name: profile.name };
    },
  ],
  "session.mutate": [
    {
      session_id,
      request_id: "string",
      expected_revision: "number",
      expected_generation: "number?",
      operation: "string",
      payload: "object",
    },
    mutate,
  ],
  "session.create": [
    { request_id: "string?", source: "string?", cwd: "string?" },
    ({ profile, subscribed }, { request_id = crypto.randomUUID(), source = "cli" }) => {
      if (!["cli", "tui", "gui", "acp", "tool", "oneshot"].includes(source)) throw refuse("invalid_params");
      const id = addLocalSession(profile, request_id, { source, model: configuredModel(profile) });
      subscribed.add(id);
      return { session_id: id, stored_session_id: id, revision: 0, execution_generation: 0, subscription_id: id };
    },
  ],
  "prompt.submit": [
    { session_id, submission_id: "string", text: "string" },
    ({ gateway, profile, subscribed, emit }, params) => {
      if (!subscribed.has(params.session_id)) throw refuse("permission_denied");
      const { end, admission } = admitTurn(gateway, profile, params.session_id, params.text, params.submission_id);
      if (end.running) {
        const sql =
          "UPDATE session_admissions SET status = 'started', outcome = NULL, generation = 1 WHERE admission_id = ?";
        writeStore(profile.storePath, (store) => store.prepare(sql).run(admission.admission_id));
        emit("tool.start", { name: "terminal" });
      }
      // A reply was streamed, so only an error is spelled out.
      else emit("message.complete", { text: end.error ?? null, outcome: admission.outcome });
      return { ...admission, status: "queued", outcome: null, execution_generation: null };
    },
  ],
  "prompt.receipt": [{ session_id, admission_id: "string" }, ({ profile }, params) => admissionOf(profile, params)],
  "prompt.cancel": [
    { session_id, admission_id: "string" },
    ({ profile }, params) => {
      if (admissionOf(profile, params).status === "started") throw refuse("stale_generation");
      return admissionOf(profile, params);
    },
  ],
  "session.interrupt": [
    { session_id, execution_generation: "number" },
    ({ profile }, params) => {
      const sql = `UPDATE session_admissions SET status = 'terminal', outcome = 'interrupted'
        WHERE target_session_id = @session_id AND status = 'started' AND generation = @execution_generation`;
      if (writeStore(profile.storePath, (store) => store.prepare(sql).run(params)).changes === 0)
        throw refuse("stale_generation");
      return { execution_generation: params.execution_generation };
    },
  ],
  "prompt.resolve_unknown": [
    { session_id, admission_id: "string", execution_generation: "number" },
    ({ profile }, params) => {
      const { status, execution_generation } = admissionOf(profile, params);
      if (status !== "unknown" || execution_generation !== params.execution_generation)
        throw refuse("stale_generation");
      resolveUnknown(profile, params.session_id);
      return admissionOf(profile, params);
    },
  ],
};
