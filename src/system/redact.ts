const mask = "[redacted]";

/** What the library has no rule for: any provider's key by its label or its look, and Hermes' own half-masks. */
const keyShapes = [
  /(?<=\b(?:Bearer|Basic) )(?=[a-z]*[\dA-Z=][a-z]*[\dA-Z=])[\w.~+/=-]{8,}/g,
  /(?<=(?:api[ _-]?key|password|passwd|[?&]key)(?: provided)?\\?["']? ?[:=] ?\\?["']?)(?=[^\s"',&]{0,200}[\d*_-])[^\s"',&\\]{8,}/gi,
  // These two are everyday words as well, so a name such as "Token: launch-2027" is left alone.
  /(?<=(?:token|secret)(?: provided)?\\?["']? ?[:=] ?\\?["']?)(?!(?<=\b(?:token|secret): )(?:[a-z]{2,12}-){1,4}(?:[a-z]{2,12}|[qv]?\d{1,4})(?![\w*+/=-]))(?=[^\s"',&]{0,200}[\d*_-])[^\s"',&\\]{8,}/gi,
  /\b(?:sk|pk|rk|gsk|xai|hf|nvapi|pplx)[-_](?=[\w.*-]{0,200}[\d*A-Z])[\w.*-]{12,}/g,
  /\bAIza[\w-]{20,}/g,
  // Only the first opening in an unbroken run is tried: if it fails, so would each later one.
  /\beyJ(?<!\beyJ[\w-]*?eyJ)[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
  /\b[0-9a-f]{32}\.\w{16}\b/g,
  /(?<=:\/\/)[^\s/@]{1,256}(?=@)/g,
];

/** The library takes long to load, and finds nothing in a text with no long unbroken token, URL or key block. */
const mayHoldSecret = /(?=[\w+/-]{0,64}\d)[\w+/-]{20}|[A-Za-z]{20}|:\/\/|PRIVATE KEY/;

async function withoutKnownFormats(text: string): Promise<string> {
  const [{ lintSource }, { creator }] = await Promise.all([
    import("@secretlint/core"),
    import("@secretlint/secretlint-rule-preset-recommend"),
  ]);
  // The filter rule would let a comment inside the text switch redaction off.
  const filter = { id: "@secretlint/secretlint-rule-filter-comments", disabled: true };
  const { messages } = await lintSource({
    source: { content: text, filePath: "text.txt", ext: ".txt", contentType: "text" },
    options: {
      config: { rules: [{ id: creator.meta.id, rule: creator, rules: [filter] }] },
      noPhysicFilePath: true,
    },
  });
  return withoutValues(
    text,
    messages.map(({ range }) => text.slice(...range)),
  );
}

function withoutValues(text: string, values: string[]): string {
  const longestFirst = values.filter((value) => value && text.includes(value)).sort((a, b) => b.length - a.length);
  // A value that is given with the separator before it keeps that, so that its URL still reads as one.
  return longestFirst.reduce(
    (result, value) => result.replaceAll(value, (/^[/=]/.exec(value)?.[0] ?? "") + mask),
    text,
  );
}

/** Fewer characters than this are too often the start of something else. */
const shortestOpening = 6;
/** What follows the place where a text was cut short: its end, an ellipsis, or the close of a quotation or a field. */
const afterCut = /[ \t]*(?:$|…|\.\.\.)|["'”)\]]| \w+=/my;

/** Hermes cuts an error short before we see it, which can leave the opening of a secret. */
function withoutOpening(text: string, secret: string): string {
  if (secret.length <= shortestOpening) return text;
  const head = secret.slice(0, shortestOpening);
  let [result, from] = ["", 0];
  for (let at = text.indexOf(head); at >= 0; at = text.indexOf(head, Math.max(at + 1, from))) {
    let length = head.length;
    while (length < secret.length && text[at + length] === secret[length]) length++;
    afterCut.lastIndex = at + length;
    // A secret may begin with an everyday word, such as a provider's name.
    const isWord = /^[A-Z]?[a-z]+$/.test(secret.slice(0, length)) && /[-_. ]/.test(secret[length] ?? "");
    if (isWord || !afterCut.test(text)) continue;
    result += text.slice(from, at) + mask;
    from = at + length;
  }
  return result + text.slice(from);
}

/** Removes the given secret values and common shapes of key. Enough for a name; free text needs `redact`. */
export function maskSecrets(text: string, secrets: string[]): string {
  const withoutKnown = secrets.reduce(withoutOpening, withoutValues(text, secrets));
  return keyShapes.reduce((result, shape) => result.replace(shape, mask), withoutKnown);
}

/** Removes the given secret values, and whatever looks like a key, token or password. */
export async function redact(text: string, secrets: string[]): Promise<string> {
  const masked = maskSecrets(text, secrets);
  return mayHoldSecret.test(masked) ? withoutKnownFormats(masked) : masked;
}
