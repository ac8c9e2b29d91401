import { type Language, languages, wordings } from "./language.ts";
import { numberText } from "./units.ts";
import type { Topic, Wording } from "./wording.ts";

export type Value = string | number | Message;

const placeholder = /\{(\w+)\}/g;

/** A sentence not yet put into a language. It travels inside reports and plans; JSON always gets the English. */
export class Message {
  readonly #topic: Topic;
  readonly #key: string;
  readonly #values: Record<string, Value>;

  constructor(topic: Topic, key: string, values: Record<string, Value> = {}) {
    this.#topic = topic;
    this.#key = key;
    this.#values = values;
  }

  /** `quote` is applied to each inserted string, which may be users' text, and never to our own wording. */
  in(language: Language, quote: (text: string) => string = String): string {
    return this.#template(language).replace(placeholder, (_, name: string) => {
      const value = this.#values[name] ?? "";
      if (value instanceof Message) return value.in(language, quote);
      return typeof value === "number" ? numberText(value, language) : quote(value);
    });
  }

  /** The same sentence, with each inserted string put through `redact`. */
  async redacted(redact: (text: string) => Promise<string>): Promise<Message> {
    const values = { ...this.#values };
    // Callers may pass a whole record, of which the sentence uses a part.
    const templates = languages.map((language) => this.#template(language)).join();
    for (const name of new Set(Array.from(templates.matchAll(placeholder), ([, used = ""]) => used))) {
      const value = values[name] ?? "";
      if (typeof value !== "number")
        values[name] = await (value instanceof Message ? value.redacted(redact) : redact(value));
    }
    return new Message(this.#topic, this.#key, values);
  }

  toJSON(): string {
    return this.in("en");
  }

  #template(language: Language): string {
    const sentences: Record<string, Wording> = wordings[language][this.#topic];
    const wording = sentences[this.#key] as Wording;
    if (typeof wording === "string") return wording;
    return wording[new Intl.PluralRules(language).select(Number(this.#values.count))] ?? wording.other;
  }
}
