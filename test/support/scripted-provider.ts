import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { stringify } from "yaml";

const scriptedSummary = "## Active Task\nFinish the field guide.\n\n## Key Decisions\nChapters cite their sources.";

/** Repeats the code that a marker turn asks for, as a well-behaved model would. */
function defaultReply(request) {
  if (request.model === "aux-m") return { text: scriptedSummary };
  return {
    text:
      JSON.stringify(request.messages.at(-1))
        .match(/HF-[0-9a-f]{8}/g)
        ?.at(-1) ?? "Noted.",
  };
}

function completion(request, reply) {
  const tool_calls = reply.toolCalls?.map(({ name, args }, index) => ({
    index,
    id: `call_${crypto.randomUUID().slice(0, 8)}`,
    type: "function",
    function: { name, arguments: JSON.stringify(args) },
  }));
  const prompt_tokens = reply.promptTokens ?? Math.round(JSON.stringify(request).length / 4);
  const completion_tokens = Math.ceil((reply.text?.length ?? 0) / 4);
  return {
    head: { id: "gen-1", created: 0, model: request.model },
    message: { role: "assistant", content: reply.text ?? null, tool_calls },
    finish_reason: reply.finishReason ?? (tool_calls ? "tool_calls" : "stop"),
    usage: { prompt_tokens, completion_tokens, total_tokens: prompt_tokens + completion_tokens },
  };
}

/**
 * An OpenAI-compatible server on loopback. Set `models["main-m"]` to a reply, or to a function of the request:
 * `{text}`, `{toolCalls: [{name, args}]}` or `{status, message}`. Every request is kept in `requests`.
 * `listed` holds the ids that it gives as its list of models.
 */
export async function scriptedProvider() {
  const requests = [];
  const models = {};
  const listed = [];
  const server = createServer(async (incoming, response) => {
    const send = (status, body) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    if (incoming.url === "/v1/models") return send(200, { object: "list", data: listed.map((id) => ({ id })) });
    if (incoming.url !== "/v1/chat/completions") return send(404, {});
    // A Hermes that is killed can leave half a request.
    const body = await json(incoming).catch(() => null);
    if (!body) return send(400, {});
    const request = { ...body, key: incoming.headers.authorization?.replace("Bearer ", "") };
    requests.push(request);
    const script = models[request.model];
    const reply = (typeof script === "function" ? await script(request) : script) ?? defaultReply(request);
    if (reply.status) return send(reply.status, { error: { message: reply.message ?? "Scripted failure" } });
    const { head, message, finish_reason, usage } = completion(request, reply);
    if (!request.stream) {
      return send(200, { ...head, object: "chat.completion", choices: [{ index: 0, message, finish_reason }], usage });
    }
    const chunks = [
      { choices: [{ index: 0, delta: message }] },
      { choices: [{ index: 0, delta: {}, finish_reason }] },
      { choices: [], usage },
    ].map((chunk) => `data: ${JSON.stringify({ ...head, object: "chat.completion.chunk", ...chunk })}\n\n`);
    response.writeHead(200, { "content-type": "text/event-stream" }).end(`${chunks.join("")}data: [DONE]\n\n`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  /** Later builds ask the Bot's own models for a summary that failed. Only that request is a lone message. */
  const failSummaries = (status) => {
    const onOwnModel = ({ messages }) => (messages.length === 1 ? { status } : undefined);
    Object.assign(models, { "aux-m": { status }, "main-m": onOwnModel, "fb-m": onOwnModel });
  };
  return { url: `http://127.0.0.1:${server.address().port}/v1`, requests, models, listed, failSummaries, close };
}

/** The files that point a real Hermes profile at `provider` and keep it from dialling anywhere else. */
export function offlineProfileFiles(provider, { agent, ...config } = {}) {
  const route = (model, key) => ({ provider: "custom", model, base_url: provider.url, api_key: key });
  const { model, ...primary } = route("main-m", "k-main");
  return {
    "config.yaml": stringify({
      model: { ...primary, default: model, context_length: 128_000 },
      fallback_providers: [route("fb-m", "k-fb")],
      auxiliary: {
        compression: { ...route("aux-m", "k-aux"), context_length: 128_000 },
        title_generation: { enabled: false },
      },
      // With recovery cycles, later builds wait four minutes at each outage.
      agent: { api_max_retries: 1, auto_recovery_cycles: 0, environment_probe: false, ...agent },
      updates: { check: false },
      curator: { enabled: false },
      nous: { guest: false },
      approvals: { mode: "manual" },
      model_catalog: { enabled: false },
      security: { tirith_enabled: false, allow_lazy_installs: false },
      ...config,
    }),
    ".update_check": JSON.stringify({ ts: Date.now() / 1000, behind: 0, rev: null, ver: "0.19.0" }),
    "models_dev_cache.json": JSON.stringify({ x: { models: {} } }),
  };
}
