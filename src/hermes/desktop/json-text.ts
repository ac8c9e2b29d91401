/** Strings are matched whole, so that punctuation inside them is passed over. An unclosed one runs to the end. */
const structure = /"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{},]/gs;

const depthChange = (token: string): number => (/^[[{]/.test(token) ? 1 : /^[\]}]/.test(token) ? -1 : 0);

/** Looks at the text alone, so that it can be refused before a tree is built from it. */
export function exceedsLimits(json: string, limits: { depth: number; items: number }): boolean {
  let depth = 0;
  let items = 0;
  for (const [token] of json.matchAll(structure)) {
    depth += depthChange(token);
    if (depth > limits.depth || ++items > limits.items) return true;
  }
  return false;
}

/** The members of a valid JSON object, each value still as its exact text. */
function splitObject(json: string): Map<string, string> {
  const members = new Map<string, string>();
  let depth = 0;
  let key: { name: string; end: number } | undefined;
  for (const { 0: token, index } of json.matchAll(structure)) {
    if (depth === 1 && key && (token === "," || token === "}")) {
      members.set(key.name, json.slice(json.indexOf(":", key.end) + 1, index));
      key = undefined;
    } else if (depth === 1 && !key && token.startsWith('"')) {
      key = { name: JSON.parse(token), end: index + token.length };
    }
    depth += depthChange(token);
  }
  return members;
}

function joinObject(members: Map<string, string>): string {
  return `{${[...members].map(([name, value]) => `${JSON.stringify(name)}:${value}`).join(",")}}`;
}

/**
 * Changes the object at `path`, which is made if need be. All else keeps its text:
 * a round trip through JSON.parse would round big numbers and reorder numeric keys.
 */
export function editObject(json: string, path: string[], edit: (members: Map<string, string>) => void): string {
  const members = splitObject(json.trimStart().startsWith("{") ? json : "{}");
  const [name, ...rest] = path;
  if (name === undefined) edit(members);
  else members.set(name, editObject(members.get(name) ?? "{}", rest, edit));
  return joinObject(members);
}
