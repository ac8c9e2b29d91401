import { isObject, parseJson } from "../../system/json.ts";
import { secretsInUrl } from "../../system/url-secrets.ts";

// A value is a secret because of where it is kept. In such a place it is spared only if it is plainly something else.

const deepest = 64;

/** Names that say that they hold a credential, as against those that only name or count one. */
export const secretName =
  /^(?!.*(?:_env|Env|_url|_file|_path|_type|_dir|_limit|_budget|_count|_size|_ttl|_seconds|record_key)$).*(?:key(?!word|board)|token(?!s|izer)|secret|passw|passphrase|(?:^|[_-])(?:pass|pwd|pin)$|credential|authorization|cookie|webhook)/i;

/** Names of variables, headers, flags and fields of auth.json that say that they hold something else. */
const settingName =
  /(?:^|[_-])(?:models?|provider|host|hostname|domain|port|dir|directory|folder|path|file|root|home|cwd|region|name|user|username|users|channel|lang|language|locale|tz|timezone|level|mode|env|environment|backend|transport|image|voice|format|type|version|beta|flow|method|strategy|timeout|limit|bytes|size|seconds|agent|accept|referer|title|toolsets|label|source|status|scope|reason|message|at|default)$|^id$/i;

/** Where a key file is kept is no secret. */
const surePath = /^(?:[A-Za-z]:|~|\.\.?|\/(?:home|Users|root|etc|opt|var|run|srv|mnt))[\\/]/;
/** No name excuses a long run of letters and digits. */
const opaque = /^(?=.*\d)(?=.*[A-Za-z\d]{16})[\w+=-]+$/;

const plainValues = [
  /^(?:true|false|enabled|disabled|default|production|development|localhost|[\d.:]{1,7})$/i,
  /^\d{4}-\d\d-\d\d(?:[T ][\d:.+Z-]+)?$/,
  /^(?:(?:[a-z\d-]+\.)+(?:com|net|org|io|ai|dev|app|co|cn|tw|hk|local|lan|internal|example)|\d+(?:\.\d+){3})(?::\d+)?$/,
  // Base64 can begin with a slash too, but not with a folder's name.
  /^\/(?:[a-z][a-z\d._-]*|Users|Volumes|Applications|Library)(?:\/[^+=]*)?$/,
  // A model's id, or a package's.
  /^@?[a-z][a-z-]{1,24}\/[a-z][a-z\d.@:-]*$/,
];

/** A command's name, a subcommand or a package. */
const plainWords = /^[a-z]{1,12}(?:[-_.][a-z]{1,12})*(?:@[\w.]+)?$/;

const urlsIn = (text: string): string[] => text.match(/\b[a-z][\w+.-]{0,20}:\/\/[^\s"'<>]+/gi) ?? [];

/** Settings that are packed into one string. Undefined for any other text. */
const jsonIn = (text: string): unknown => (/^\s*[[{]/.test(text) ? parseJson(text) : undefined);

/** A value that is kept where secrets are: in .env, auth.json, a header or an argument. */
function secretsInEntry(name: string, value: string): string[] {
  const packed = jsonIn(value);
  if (packed) return secretsInTree(packed, true, name);
  const urls = urlsIn(value);
  const inUrls = urls.flatMap(secretsInUrl);
  const isSetting = settingName.test(name) && !opaque.test(value);
  const isPlain = !secretName.test(name) && (isSetting || plainValues.some((shape) => shape.test(value)));
  if (isPlain || surePath.test(value) || urls[0] === value) return inUrls;
  // `Bearer X`, a cookie, a connection string or a list of keys is also quoted piece by piece.
  const pieces = urls.length > 0 ? [] : value.split(/[\s,;]+/).map((piece) => piece.replace(/^[\w -]+=(?=[^=])/, ""));
  return [value, ...inUrls, ...pieces.filter((piece) => !/^[A-Z]?[a-z]+$/.test(piece))];
}

function secretsInArguments(words: string[]): string[] {
  return words.flatMap((word, index) => {
    // `--key=X`, `NAME=X` and `Header: X` carry their own name.
    const [, name, value] = /^([\w-]+)(?:=|: ?(?!\/\/|[\\/]))([^=].*)$/s.exec(word) ?? [];
    if (name && value)
      return /^--?(?:header|env)$/.test(name) ? secretsInArguments([value]) : secretsInEntry(name, value);
    if (word.startsWith("-")) return [];
    const flag = /^-[\w-]+$/.exec(words[index - 1] ?? "")?.[0] ?? "";
    const takesValue = /^--(?!yes$|rm$|from$|with$)/.test(flag);
    return !takesValue && plainWords.test(word) ? [] : secretsInEntry(flag, word);
  });
}

const wordsOf = (command: string): string[] =>
  (command.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) => word.replace(/^(["'])(.*)\1$/s, "$2"));

/** The secrets in parsed settings. With `isStore`, as for auth.json, the whole of it is a place for secrets. */
export function secretsInTree(value: unknown, isStore = false, key = "", depth = 0): string[] {
  if (depth > deepest) return [];
  const isCommand = /(?:^|_)(?:args|command|cmd)$/.test(key);
  if (Array.isArray(value)) {
    if (isCommand) return secretsInArguments(value.map(String));
    return value.flatMap((inner) => secretsInTree(inner, isStore, key, depth + 1));
  }
  if (isObject(value)) {
    const holdsSecrets = isStore || /(?:headers|^env|^environment|_env|query|^auth|^oauth|credentials)$/i.test(key);
    return Object.entries(value).flatMap(([name, inner]) => secretsInTree(inner, holdsSecrets, name, depth + 1));
  }
  if (typeof value === "number") return /(?:key|token|secret|pass|password|pwd|pin)$/i.test(key) ? [String(value)] : [];
  if (typeof value !== "string") return [];
  const packed = jsonIn(value);
  if (packed) return secretsInTree(packed, isStore || secretName.test(key), key, depth + 1);
  if (isCommand) return secretsInArguments(wordsOf(value).slice(key.endsWith("args") ? 0 : 1));
  if (/headers$/i.test(key)) return secretsInArguments([value]);
  return isStore || secretName.test(key) ? secretsInEntry(key, value) : urlsIn(value).flatMap(secretsInUrl);
}

/** Read line by line as well as parsed: a key that was replaced or commented out is still a key, and `#` can be in one. */
export function secretsInEnvText(text: string): string[] {
  const lines = text.matchAll(/^[ \t]*(#[ \t]*)?(?:export +)?([\w.-]+)[ \t]*=[ \t]*(.*)/gm);
  return [...lines].flatMap(([, comment, name = "", rest = ""]) => {
    if (comment && !secretName.test(name)) return [];
    const [, quote, quoted] = /^(["'])(.*?)(?<!\\)\1/.exec(rest) ?? [];
    const value = quoted?.replaceAll(`\\${quote}`, quote ?? "") ?? rest.split(/\s#/)[0]?.trim();
    return secretsInEntry(name, value ?? "");
  });
}

/** In a file that does not parse, no value's place is known, so each is judged as an argument would be. */
export function secretsInBrokenYaml(text: string): string[] {
  return text.split("\n").flatMap((line) => {
    const pairs = [...line.matchAll(/(?<![\w-])([\w-]{1,64})["']?:[ \t]+["']?([^"',{}[\]\r]+)/g)];
    const named = pairs.flatMap(([, name = "", value = ""]) =>
      plainWords.test(value.trim()) && !secretName.test(name) ? [] : secretsInEntry(name, value.trim()),
    );
    const items = /^\s*- (?![\w-]+:)(.*)|\[(.*)/.exec(line);
    const listed = wordsOf((items?.[1] ?? items?.[2] ?? "").replace(/[,\]]/g, " ")).filter((word) => !/:$/.test(word));
    return [...named, ...secretsInArguments(listed), ...urlsIn(line).flatMap(secretsInUrl)];
  });
}

/** The variables that settings use as a credential, through `key_env` or `${NAME}`. */
export function variablesHoldingSecrets(settings: unknown, secrets: string[]): string[] {
  const pointers = JSON.stringify(settings).matchAll(/(?:key_env|keyEnv|KeyEnv)":"(\w+)"/g);
  const references = secrets.flatMap((secret) => [...secret.matchAll(/\$\{(?:env:)?(\w+)\}/g)]);
  return [...pointers, ...references].map(([, name = ""]) => name);
}
