// Wordings in the style of each provider; the labels are model-labelled.
import { describe, expect, test } from "vitest";
import { classifyProviderError } from "../../src/diagnosis/provider-fault.ts";
import { sameRoute } from "../../src/diagnosis/same-route.ts";

const wordings = {
  context_overflow: [
    "HTTP 400: This model's maximum context length is 128000 tokens. However, your messages resulted in 140429 tokens.",
    "HTTP 400: prompt is too long: 201401 tokens > 200000 maximum",
    "HTTP 400: The input token count (1200000) exceeds the maximum number of tokens allowed (1048576).",
    "HTTP 400: Invalid request: Your request exceeded model token limit: 131072",
    "HTTP 400: InternalError.Algo.InvalidParameter: Range of input length should be [1, 129024]",
    "HTTP 400: Prompt 超长",
    "HTTP 400: Prompt exceeds max length",
    "HTTP 400: 输入内容过长，请缩短后重试",
    "HTTP 500: the request exceeds the available context size, try increasing it",
    "HTTP 400: The decoder prompt (length 70000) is longer than the maximum model length of 65536.",
    "HTTP 413: Request Entity Too Large",
    "HTTP 400: 150000 is over max_seq_len",
    "ValidationException: Input is too long for requested model.",
    "HTTP 400: Input tokens exceed the configured limit of 272000 tokens.",
    "HTTP 422: `inputs` tokens + `max_new_tokens` must be <= 131073. Given: 140000 `inputs` tokens",
  ],
  rate_limited: [
    "HTTP 429: Provider returned error",
    "HTTP 429: Rate limit exceeded: free-models-per-day. Add 10 credits to unlock 1000 free model requests per day",
    "HTTP 429: You exceeded your current quota, please check your plan and billing details. Please retry in 23.5s.",
    "HTTP 429: Resource has been exhausted (e.g. check quota).",
    "HTTP 429: Allocated quota exceeded, please increase your quota limit.",
    "HTTP 429: 您当前使用该API的并发数过高，请降低并发",
    "HTTP 429: 已达到 5 小时的使用上限。您的限额将在 18:00 重置。",
    "HTTP 413: Request too large for model on tokens per minute (TPM): Limit 6000, Requested 9000. Upgrade at https://x.example/billing",
    "ThrottlingException: Too many tokens, please wait before trying again.",
    "HTTP 402: Usage limit reached, resets in 3h",
    "HTTP 429: The usage limit has been reached",
    "RateLimitError: whatever",
  ],
  quota_exhausted: [
    "HTTP 429: You exceeded your current quota, please check your plan and billing details.",
    "Error code: 429 - {'error': {'type': 'insufficient_quota'}}",
    "HTTP 400: Your credit balance is too low to access the Anthropic API.",
    "HTTP 402: This request requires more credits, or fewer max_tokens.",
    "HTTP 429: 余额不足或无可用资源包,请充值。",
    "HTTP 429: 您的账户已欠费，请充值后重试",
    "HTTP 400: Access denied, please make sure your account is in good standing.",
    "HTTP 429: Your account org-1 is suspended due to insufficient balance, please recharge",
    "HTTP 403: Key limit exceeded (total limit).",
    "HTTP 403: 用户额度不足",
    "HTTP 429: RESOURCE_EXHAUSTED, this team is past its spending cap",
    "HTTP 401: Insufficient balance. Manage your billing here",
    "HTTP 403: The free tier of the model has been exhausted.",
  ],
  auth_failed: [
    "HTTP 401: User not found.",
    "HTTP 400: API key not valid. Please pass a valid API key.",
    "HTTP 401: invalid x-api-key",
    "HTTP 401: 令牌已过期或验证不正确",
    "HTTP 403: Forbidden",
    "HTTP 400: This organization has been disabled.",
    "身份验证失败",
  ],
  model_unavailable: [
    "HTTP 404: No endpoints found for acme/owl-1.",
    "HTTP 400: Model is unavailable",
    "HTTP 400: Model Not Exist",
    "HTTP 400: acme/owl is not a valid model ID",
    'HTTP 404: model "llama9" not found, try pulling it first',
    "HTTP 400: 模型不存在，请检查模型代码。",
    "HTTP 503: 当前分组 default 下对于模型 owl 无可用渠道",
    "HTTP 500: model requires more system memory (40 GiB) than is available",
    "HTTP 403: Project does not have access to model owl-2",
    "HTTP 400: The model `owl` has been decommissioned and is no longer supported.",
    "HTTP 400: registry.ollama.ai/library/owl does not support tools",
    "HTTP 400: The supported API model names are owl-2 or owl-3, but you passed owl-1.",
  ],
  provider_unstable: [
    "HTTP 529: Overloaded",
    "HTTP 503: The model is overloaded. Please try again later.",
    "HTTP 503: Loading model",
    "HTTP 503: Model is temporarily unavailable",
    "HTTP 500: context deadline exceeded",
    "APIConnectionError: Connection error.",
    "APITimeoutError: Request timed out.",
    "HTTP 403: <!DOCTYPE html><title>Just a moment...</title>",
    "系统繁忙，请稍后再试",
    "APIError: stream ended early",
    "Stream stale for 180s (threshold 180s) — no chunks received. model=owl-2 context=~51,429 tokens.",
  ],
  history_rejected: [
    "HTTP 400: messages.17: all messages must have non-empty content",
    "HTTP 400: An assistant message with 'tool_calls' must be followed by tool messages",
    "HTTP 400: messages.3.content.0: Invalid `signature` in `thinking` block",
    "HTTP 400: messages.9: `tool_use` ids were found without `tool_result` blocks immediately after",
    "HTTP 400: Please ensure that function call turn comes immediately after a user turn",
    "HTTP 400: messages 参数非法。请检查文档。",
    "HTTP 400: Content Exists Risk",
    "HTTP 400: Invalid request: tool_call_id call_1 is not found",
  ],
  config_error: [
    "HTTP 400: Invalid max_tokens value, the valid range of max_tokens is [1, 8192]",
    "HTTP 400: max_tokens is too large: 128000. This model supports at most 16384 completion tokens",
    "HTTP 400: max_tokens exceeds the maximum allowed length",
    "HTTP 400: tool calling is not supported here",
    "HTTP 400: invalid temperature: only 1 is allowed for this model",
    'HTTP 400: "auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set',
    "agent init failed: No LLM provider configured",
    "agent init failed: Model owl has a context window of 32,768 tokens, which is below the minimum 64,000",
  ],
  null: ["HTTP 400: Bad Request", "HTTP 400: Provider returned error", "wrote 429 lines, id 401", ""],
};

describe.each(Object.entries(wordings))("%s", (verdict, texts) => {
  test.each(texts)("%s", (text) => expect(String(classifyProviderError(text))).toBe(verdict));
});

test.each([
  ["custom owl", "custom:lab owl", true],
  ["lab owl", "custom:Lab owl", true],
  ["custom owl", "ollama owl", true],
  ["custom:lab owl", "custom:home owl", false],
  ["custom owl", "openrouter owl", false],
  ["anthropic anthropic/claude-4.6", "claude claude-4-6", true],
  ["auto acme/owl", "openrouter acme/owl", true],
  ["openrouter acme/owl:free", "openrouter acme/owl", false],
  ["openrouter acme/owl", "openrouter other/owl", false],
  ["nous acme/owl", "openrouter acme/owl", false],
  ["custom owl http://a/v1", "custom owl http://b/v1", false],
])("%s and %s are one route: %s", (a, b, same) => {
  const route = (text) =>
    Object.fromEntries(text.split(" ").map((part, index) => [["provider", "model", "baseUrl"][index], part]));
  expect([sameRoute(route(a), route(b)), sameRoute(route(b), route(a))]).toEqual([same, same]);
});
