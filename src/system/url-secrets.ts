import { sha256 } from "./sha256.ts";

/** The words that the paths of APIs are made of. Any other segment may be a token, whatever it looks like. */
const pathWord =
  /^(?:.{0,2}|v\d+[a-z]*\d?|api|apis|openai|anthropic|claude|gemini|google|azure|ollama|openrouter|deepseek|groq|litellm|compat|compatible|mode|backend|codex|coding|code|plan|paas|zen|chat|completions|messages|responses|models?|engines?|inference|deployments|endpoints?|serving|studio|gateway|proxy|router|relay|llm|mcp|sse|stream|http|bot|oauth|auth|token|accounts|client|projects|locations|global|services|webhooks?|hooks?|internal|public|prod|production|staging|test|dev|team|default|docs|catalog|telemetry|search|json)$/i;
const shortestToken = 6;

function isToken(segment: string, index: number, segments: string[]): boolean {
  if (segment.length < shortestToken || /^(?:\[redacted|\$\{)/.test(segment)) return false;
  const namesModel = /^(?:deployments|models|engines)$/.test(segments[index - 1] ?? "");
  const words = segment.split(/[-_.]/);
  return !namesModel && (words.length > 4 || !words.every((word) => pathWord.test(word)));
}

/** Split by hand: `URL` refuses, or rewrites, passwords and variables as people write them. */
function partsOf(url: string): { origin: string; userinfo: string; segments: string[]; query: string } {
  const [, scheme = "", userinfo = "", host = "", path = "", query = ""] =
    /^([\w+.-]+:\/\/)?(?:([^/]*|[^/:[]*:(?!\d+\/)[^@]*)@)?([^/?#]*)([^?#]*)(.*)$/s.exec(url) ?? [];
  return { origin: scheme + host, userinfo, segments: path.split("/"), query };
}

/** The scheme, host and port. */
export const originOf = (url: string): string => partsOf(url).origin.toLowerCase();

/** The port and path may differ, but https never gives way to http. */
export function staysOnHost(from: string, to: string): boolean {
  const [old, next] = [from, to].map((url) => URL.parse(url));
  if (!old || !next) return false;
  return old.hostname === next.hostname && (old.protocol === next.protocol || next.protocol === "https:");
}

/**
 * A base URL without the parts that can hold a credential, and without a trailing slash. A token in the path leaves a
 * short fingerprint, so that two routes that differ only there still compare as different.
 */
export function bareUrl(url: string): string {
  const { origin, segments } = partsOf(url);
  const shown = segments.map((segment, index) =>
    isToken(segment, index, segments) ? `[redacted-${sha256(segment).slice(0, 4)}]` : segment,
  );
  return (origin + shown.join("/")).replace(/(?<!\/)\/+$/, "");
}

/** A plain word is a secret only after its separator: alone, it is more likely to be the word. */
const inPlace = (separator: string, value: string): string => (/^[a-z]{1,10}$/.test(value) ? separator + value : value);

/** The parts of a URL that can hold a credential: all but its scheme, its host and the usual words of its path. */
export function secretsInUrl(url: string): string[] {
  const { origin, userinfo, segments, query } = partsOf(url);
  const [, user = "", password = ""] = /^([^:]*):?(.*)$/s.exec(userinfo) ?? [];
  const values = query.split(/[?#&;]/).flatMap((pair) => (/^api-version=/.test(pair) ? [] : pair.replace(/^.*?=/, "")));
  // Elsewhere the path names a database or a file.
  const tokens = /^(?:http|ws)/i.test(origin) ? segments.filter(isToken) : [];
  return [
    password,
    password && Buffer.from(userinfo).toString("base64"),
    password && /^[a-z_.-]*$/i.test(user) ? "" : user,
    ...tokens.map((token) => inPlace("/", token)),
    ...values.map((value) => inPlace("=", value)),
  ];
}
