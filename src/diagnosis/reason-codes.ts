import type { Verdict } from "./report.ts";

/** Hermes gives these only on an exact sign, so they count for more than our reading of the provider's words. */
const exactCodes: Record<string, Verdict> = {
  image_too_large: "history_rejected",
  image_corrupt: "history_rejected",
  multimodal_tool_content_unsupported: "history_rejected",
  thinking_signature: "history_rejected",
  invalid_encrypted_content: "history_rejected",
  role_alternation: "history_rejected",
  ssl_cert_verification: "config_error",
  reasoning_mandatory: "config_error",
  llama_cpp_grammar_pattern: "config_error",
  oauth_long_context_beta_forbidden: "config_error",
  ollama_runtime_context_too_small: "config_error",
  model_entitlement: "model_unavailable",
  provider_policy_blocked: "model_unavailable",
  long_context_tier: "quota_exhausted",
  session_busy: "session_locked",
  target_busy: "session_locked",
  runtime_offline: "backend_down",
  interpreter_shutdown: "backend_down",
  session_persistence_failed: "storage_fault",
  storage_unavailable: "storage_fault",
  slot_wait_timeout: "no_backend_slot",
  loop_error: "no_reply",
};

/** These are also what Hermes falls back on for a whole status or kind of exception. Null tells nothing by itself. */
const broadCodes: Record<string, Verdict | null> = {
  auth: "auth_failed",
  auth_permanent: "auth_failed",
  provider_auth_or_access: "auth_failed",
  launch_credentials_unavailable: "auth_failed",
  billing: "quota_exhausted",
  provider_quota_limit: "quota_exhausted",
  rate_limit: "rate_limited",
  upstream_rate_limit: "rate_limited",
  provider_rate_limit: "rate_limited",
  overloaded: "provider_unstable",
  timeout: "provider_unstable",
  server_error: "provider_unstable",
  provider_server_error: "provider_unstable",
  invalid_response: "provider_unstable",
  incomplete_response: "provider_unstable",
  upstream_blocked: "provider_unstable",
  context_overflow: "context_overflow",
  payload_too_large: "context_overflow",
  context_compression_exhausted: "context_overflow",
  context_compression_timeout: "context_overflow",
  model_not_found: "model_unavailable",
  model_unavailable: "model_unavailable",
  missing_config: "config_error",
  target_scope_unresolved: "config_error",
  queued_expired: "no_reply",
  delivery_timeout: "no_reply",
  agent_blocked: "no_reply",
  cancelled: "no_reply",
  // A length limit, a dropped stream and an unknown tool all get this one; the stored rows tell them apart.
  truncated: null,
  empty_response: null,
  content_policy_blocked: null,
  format_error: null,
  unknown: null,
};

/** Every `failure_reason` and Bot reason code that we know. */
export const reasonCodes: ReadonlyMap<string, Verdict | null> = new Map(
  Object.entries({ ...exactCodes, ...broadCodes }),
);

export const isExactCode = (code: string): boolean => Object.hasOwn(exactCodes, code);
