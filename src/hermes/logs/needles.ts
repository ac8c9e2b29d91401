/** Texts to be sought together in bytes. One pattern finds hundreds as quickly as one. */
export class Needles {
  /** Each text, under its UTF-8 bytes taken as characters: that way nothing is decoded. */
  readonly #bySpelling: Map<string, string>;
  readonly #pattern: RegExp;

  constructor(texts: string[]) {
    this.#bySpelling = new Map(texts.filter(Boolean).map((text) => [Buffer.from(text).toString("latin1"), text]));
    const longestFirst = [...this.#bySpelling.keys()].sort((a, b) => b.length - a.length);
    this.#pattern = new RegExp(longestFirst.map(RegExp.escape).join("|") || "(?!)", "g");
  }

  /** Each needle that occurs, with its position. */
  foundIn(bytes: Buffer): [needle: string, index: number][] {
    const matches = bytes.toString("latin1").matchAll(this.#pattern);
    return Array.from(matches, (match) => [this.#bySpelling.get(match[0]) as string, match.index]);
  }
}
