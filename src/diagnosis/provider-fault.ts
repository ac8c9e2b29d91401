import { wordings } from "./provider-wordings.ts";
import type { Verdict } from "./report.ts";

const statusByErrorType: Record<string, number> = {
  BadRequestError: 400,
  AuthenticationError: 401,
  PermissionDeniedError: 403,
  NotFoundError: 404,
  RateLimitError: 429,
  InternalServerError: 500,
};

/** A number counts as a status only where it is labelled as one: token counts and ids hold 429 too. */
function statusIn(text: string): number | null {
  const labelled = /(?:^|\b(?:HTTP(?:\/[\d.]+)?|code|status|error)['"]?[ :=]+[('"]?)([45]\d\d)(?![\d,]\d|\w)/i.exec(
    text,
  );
  return labelled ? Number(labelled[1]) : (statusByErrorType[/^\w+(?=:)/.exec(text)?.[0] ?? ""] ?? null);
}

function limitVerdict(says: (kind: keyof typeof wordings) => boolean, status: number | null): Verdict {
  if (says("passing") && (status !== 402 || !says("billing"))) return "rate_limited";
  if (status === 402 || says("billing")) return "quota_exhausted";
  return says("quota") && !says("rate") ? "quota_exhausted" : "rate_limited";
}

export function isChangedKey(text: string): boolean {
  return wordings.keyChanged.test(text.slice(0, 4000).replaceAll("_", " ").toLowerCase());
}

/**
 * The kind of fault that an error text tells of, or null where it is not clear. The words count for more than the
 * status, which providers use loosely. `context_overflow` and `history_rejected` describe this one request only.
 */
export function classifyProviderError(text: string): Verdict | null {
  const plain = text.slice(0, 4000).replaceAll("_", " ");
  const status = statusIn(plain);
  // A link such as /billing or /rate-limits says where to read on, not what went wrong.
  // Nor do a body's unset fields say anything.
  const words = plain
    .replace(/^\w+Error: /, "")
    .replace(/https?:\/\/\S+|"\w+": ?null/g, "")
    .toLowerCase();
  const says = (kind: keyof typeof wordings): boolean => wordings[kind].test(words);
  if (isChangedKey(text)) return "auth_failed";
  if (says("notSetUp")) return "config_error";
  const serverSide = status !== null && status >= 500;
  if (status === 429 && (says("unpaid") || (/insufficient quota/i.test(words) && !says("rate"))))
    return "quota_exhausted";
  if (status === 429 && says("rate") && !/insufficient|suspended|free allocated/i.test(words)) return "rate_limited";
  if (status === 429 || status === 402) return limitVerdict(says, status);
  if (says("rate") && !serverSide && status !== 401) return limitVerdict(says, status);
  if (says("billing")) return "quota_exhausted";
  const capOnly = says("outputCap") && !says("input");
  if (status === 413 || (says("overflow") && status !== 401 && !capOnly)) return "context_overflow";
  if (says("firewall") && status !== 401 && status !== 404) return "provider_unstable";
  if (says("auth") && !(serverSide && says("outage"))) return "auth_failed";
  if (says("model") && !(says("outage") && (serverSide || status === null))) {
    return serverSide && /unavailable|not available/i.test(words) ? "provider_unstable" : "model_unavailable";
  }
  if (status === 403 && says("quota")) return limitVerdict(says, status);
  if (status === 401 || (status === 403 && !says("history"))) return "auth_failed";
  if (says("outputCap") || (says("setting") && !serverSide)) return "config_error";
  if (serverSide) return /roles must alternate/i.test(words) ? "history_rejected" : "provider_unstable";
  if (status === 404 || status === 410) return /item with id/i.test(words) ? "history_rejected" : "model_unavailable";
  if (status !== null && status !== 408 && says("history")) return "history_rejected";
  if (status === 408 || wordings.outage.test(plain.replace(/https?:\/\/\S+/g, "").toLowerCase())) {
    return status === 400 || status === 422 ? null : "provider_unstable";
  }
  return says("quota") ? limitVerdict(says, status) : null;
}

const figure = String.raw`(\d[\d,]{2,})`;

function firstFigure(text: string, patterns: string[]): number | null {
  const match = new RegExp(patterns.map((pattern) => pattern.replace("#", figure)).join("|"), "i").exec(text);
  const digits = match?.slice(1).find(Boolean);
  return digits ? Number(digits.replaceAll(",", "")) : null;
}

/** The sizes that an overflow error states, in tokens. */
export function statedSizes(text: string): { window: number | null; input: number | null; output: number | null } {
  return {
    window: firstFigure(text, [
      "context (?:length|window|size) (?:is|of) (?:only )?#",
      "context (?:size|length) \\(#",
      "> ?# maximum",
      "\\+ \\d+ > #",
      "n_ctx\\W{1,4}#",
      "(?:token|configured) limit(?::| of) #",
      "tokens allowed \\(#",
      "input length should be \\[1, ?#",
    ]),
    input: firstFigure(text, [
      "# (?:in the messages|of text input|input tokens)",
      "(?:resulted in|too long:|context limit:|requested:|(?:token count|prompt.tokens|request) \\() ?#",
    ]),
    output: firstFigure(text, ["# (?:in the (?:completion|output)|output tokens)", "\\d \\+ # >"]),
  };
}

/** Hermes' own guesses, used only where the error's text is missing or unclear. */
const verdictByReasonCode: [RegExp, Verdict][] = [
  [/^(?:provider_)?auth|^launch_credentials_unavailable$/, "auth_failed"],
  [/^(?:billing|provider_quota_limit)$/, "quota_exhausted"],
  [/rate_limit$/, "rate_limited"],
  [/^(?:overloaded|timeout|invalid_response|upstream_blocked)$|server_error$/, "provider_unstable"],
  [/^(?:context_overflow|payload_too_large|context_compression_(?:exhausted|timeout))$/, "context_overflow"],
  [/^(?:model_(?:not_found|unavailable|entitlement)|provider_policy_blocked)$/, "model_unavailable"],
  [/^(?:missing_config|ollama_runtime_context_too_small)$/, "config_error"],
  [/^(?:session|target)_busy$/, "session_locked"],
  [/^(?:runtime_offline|interpreter_shutdown)$/, "backend_down"],
  [/^(?:session_persistence_failed|storage_unavailable)$/, "storage_fault"],
  [/^slot_wait_timeout$/, "no_backend_slot"],
];

export function verdictForReasonCode(code: string | null | undefined): Verdict | null {
  return verdictByReasonCode.find(([pattern]) => pattern.test(code ?? ""))?.[1] ?? null;
}
