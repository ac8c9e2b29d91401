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
