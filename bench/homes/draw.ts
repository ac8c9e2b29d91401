import type { SampleMessage } from "../../src/demo/sample-profile.ts";

const words = "the bird guide chapter map source draft range note city river nest song 編輯 章節 地圖 資料".split(" ");
const modulus = 2_147_483_647;

/** Numbers and text that depend on the seed alone. */
export class Draw {
  #state = 1;

  constructor(seed: string) {
    for (const letter of seed) this.#state = ((this.#state * 131 + letter.charCodeAt(0)) % (modulus - 1)) + 1;
  }

  /** A whole number, both ends included. */
  between(least: number, most: number): number {
    this.#state = (this.#state * 48_271) % modulus;
    return least + Math.floor((this.#state / modulus) * (most - least + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }

  /** Varied enough for the search indexes to be of a realistic size. */
  text(wordCount = this.between(30, 330)): string {
    const word = (): string => `${this.pick(words)}${this.between(0, 8) ? "" : this.between(0, 999)}`;
    return Array.from({ length: wordCount }, word).join(" ");
  }

  /** Prompts and answers in turn. */
  messages(count: number, extra: Partial<SampleMessage> = {}): SampleMessage[] {
    return Array.from({ length: count }, (_, index) => ({
      ...(index % 2 === 0 ? { role: "user" } : { role: "assistant", finish_reason: "stop" }),
      content: this.text(),
      ...extra,
    }));
  }

  /** A prompt with a picture, as Hermes stores one. */
  image(bytes: number): SampleMessage {
    const tile = Buffer.from(Array.from({ length: 3000 }, () => this.between(0, 255))).toString("base64");
    const url = `data:image/png;base64,${tile.repeat(bytes / tile.length)}`;
    const parts = [
      { type: "text", text: this.text(12) },
      { type: "image_url", image_url: { url } },
    ];
    return { role: "user", content: `\0json:${JSON.stringify(parts)}` };
  }
}
