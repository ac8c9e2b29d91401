import { receiptPrefix } from "../../../src/hermes/rooms/gateway/member-sessions.ts";
import { readStore } from "../../../src/hermes/store/connection.ts";
import { hermesCode } from "./hermes-code.ts";

export const row = (path, sql, ...values) => readStore(path, (store) => store.prepare(sql).get(...values));
export const rows = (path, sql, ...values) => readStore(path, (store) => store.prepare(sql).all(...values));

export function receiptOf(profile, logicalId) {
  const saved = row(profile.storePath, "SELECT value FROM state_meta WHERE key = ?", receiptPrefix + logicalId);
  return saved && JSON.parse(saved.value);
}

/**
 * One turn of a Bot, stored and logged as Hermes would. `script` may hold `reply` (text, or a function of
 * everything that the model was sent), `status` (an HTTP error), `usesTool` (and never ends), `model` and `provider`.
 */
export function takeTurn(profile, sessionId, prompt, script) {
  const { model, provider = "openrouter", status, reply = /HF-[0-9a-f]{8}/.exec(prompt)?.[0] ?? "ready" } = script;
  const sql = "SELECT content FROM messages WHERE session_id = ? AND active = 1 ORDER BY id";
  const sent = [...rows(profile.storePath, sql, sessionId).map((message) => message.content), prompt];
  const log = (level, text) => profile.log(`${level} [${sessionId}] agent.conversation_loop: ${text}`);
  const store = (message) => hermesCode(profile, "append", sessionId, { messages: [message] });
  const route = `model=${model} provider=${provider}`;
  profile.log(
    `INFO [${sessionId}] agent.turn_context: conversation turn: session=${sessionId} ${route} platform=bot_room history=${sent.length - 1} msg='[Discussion'`,
  );
  store({ role: "user", content: prompt });
  if (status) {
    const error = `HTTP ${status}: ${status === 429 ? "Rate limit exceeded" : "Request refused"}`;
    const type = status === 429 ? "RateLimitError" : "APIStatusError";
    log(
      "WARNING",
      `API call failed (attempt 1/1) error_type=${type} thread=turn:1 provider=${provider} base_url=https://models.test/v1 model=${model} summary=${error}`,
    );
    log("ERROR", `API call failed after 1 retries. ${error} | provider=${provider} model=${model} msgs=2 tokens=~900`);
    return { error, reasonCode: status === 429 ? "provider_rate_limit" : "unknown" };
  }
  if (script.usesTool) {
    store({ role: "assistant", tool_calls: [{ function: { name: "terminal" } }] });
    return { running: true };
  }
  const text = typeof reply === "function" ? reply(sent.join("\n")) : reply;
  const tokens = 900 + Math.round(sent.join("").length / 4);
  log("INFO", `API call #1: ${route} in=${tokens} out=5 total=${tokens + 5} latency=0.4s`);
  store({ role: "assistant", content: text, finish_reason: "stop" });
  log(
    "INFO",
    `Turn ended: reason=text_response(finish_reason=stop) model=${model} api_calls=1/500 budget=1/500 tool_turns=0 last_msg_role=assistant response_len=${text.length} session=${sessionId}`,
  );
  return { reply: text };
}
