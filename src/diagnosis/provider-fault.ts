import { wordings } from "./provider-wordings.ts";
import { isExactCode, reasonCodes } from "./reason-codes.ts";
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
export function statusIn(text: string): number | null {
  const labelled =
    /(?:^|\b(?:HTTP(?:\/[\d.]+)?|code|status|error|rate-limited)['"]?[ :=]+[('"]?)([45]\d\d)(?![\d,]\d|\w)/i.exec(text);
  return labelled ? Number(labelled[1]) : (statusByErrorType[/^\w+(?=:)/.exec(text)?.[0] ?? ""] ?? null);
}

type Wording = keyof typeof wordings;

/** A link such as /billing says where to read on, not what went wrong. Nor do a body's unset fields say anything. */
function wordsOf(text: string): string {
  return text
    .slice(0, 4000)
    .replaceAll("_", " ")
    .replace(/^(?:BadRequest|Authentication|PermissionDenied|NotFound|RateLimit|InternalServer)Error: /, "")
    .replace(/https?:\/\/\S+|["']\w+["']: ?(?:null|None)/g, "")
    .toLowerCase();
}

export function mentions(text: string, kind: Wording): boolean {
  return wordings[kind].test(wordsOf(text));
}

export const isChangedKey = (text: string): boolean => mentions(text, "keyChanged");

/** Whether a limit lifts by itself, or needs money. */
function limitVerdict(says: (kind: Wording) => boolean, status: number | null): Verdict {
  if (says("unpaid")) return "quota_exhausted";
  if (status === 429 && says("rate")) return "rate_limited";
  if (says("passing") && (status !== 402 || !says("billing"))) return "rate_limited";
  if (status === 402 || says("billing")) return "quota_exhausted";
  return says("quota") && !says("rate") ? "quota_exhausted" : "rate_limited";
}

/** What a request that the provider would not take is blamed on. A field that Hermes always sends is no one message's fault. */
function refusalVerdict(says: (kind: Wording) => boolean): Verdict | null {
  if (says("position")) return says("field") ? null : "history_rejected";
  if (says("outputCap") || says("setting")) return "config_error";
  return says("history") && !says("field") ? "history_rejected" : null;
}

/**
 * The kind of fault that an error text tells of, or null where it is not clear. Providers use statuses loosely, so
 * words can overrule one. `context_overflow` and `history_rejected` describe this one request only.
 */
export function classifyProviderError(text: string): Verdict | null {
  const status = statusIn(text.slice(0, 4000).replaceAll("_", " "));
  const words = wordsOf(text);
  const says = (kind: Wording): boolean => wordings[kind].test(words);
  const serverSide = status !== null && status >= 500;
  if (says("keyChanged")) return "auth_failed";
  if (says("notSetUp") || says("certificate") || says("proxy") || status === 407) return "config_error";
  if (says("overloaded") && !says("rate") && !says("unpaid")) return "provider_unstable";
  if (status === 429 || status === 402) return limitVerdict(says, status);
  if (says("rate") && !serverSide && status !== 401) return limitVerdict(says, status);
  if (says("unpaid") || says("billing")) return "quota_exhausted";
  if (says("picture") && status !== 401 && status !== 404) return "history_rejected";
  if (says("memory")) return /requires more/.test(words) ? "model_unavailable" : "provider_unstable";
  const capOnly = says("outputCap") && !says("input");
  if (status === 413 || (says("overflow") && status !== 401 && !capOnly)) return "context_overflow";
  if (says("firewall") && status !== 401 && status !== 404) return "provider_unstable";
  if (says("auth") && !(serverSide && says("outage"))) return "auth_failed";
  if (says("model") && !(says("outage") && (serverSide || status === null))) {
    return serverSide && /unavailable|not available/.test(words) ? "provider_unstable" : "model_unavailable";
  }
  if (status === 401) return "auth_failed";
  if (status === 403 && (says("quota") || says("passing"))) return limitVerdict(says, status);
  if (status === 403) return /server ?error|upstream/.test(words) ? "provider_unstable" : null;
  if (status === 404 || status === 410) return /item with id/.test(words) ? "history_rejected" : "model_unavailable";
  if (status === 408 || (status ?? 0) > 500) return says("setting") ? "config_error" : "provider_unstable";
  if (status === null && says("outage")) return "provider_unstable";
  if (status === 500) return (!says("outage") && refusalVerdict(says)) || "provider_unstable";
  return refusalVerdict(says) ?? (says("quota") ? limitVerdict(says, status) : null);
}

/** The verdict of an error together with Hermes' own code for it. */
export function verdictFor(text: string, code: string | null | undefined): Verdict | null {
  const coded = reasonCodes.get(code ?? "") ?? null;
  if (isExactCode(code ?? "")) return coded;
  // Hermes calls any 403 a bad key.
  const guessed = coded === "auth_failed" && statusIn(text) === 403;
  return classifyProviderError(text) ?? (guessed ? null : coded);
}

/** An error without what changes from one request to the next. */
export function gist(text: string): string {
  return text.replace(/\(?request[ _-]?id\W+[\w-]+\)?|\b(?=[\w-]{0,40}\d)[\w-]{16,}/gi, "").slice(0, 240);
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
