import { type Language, wordings } from "./language.ts";
import { numberText } from "./units.ts";
import type { Topic, Wording } from "./wording.ts";

export type Value = string | number | Message;

/** A message as plain data, which can be sent to another thread. */
export type MessageData = [topic: Topic, key: string, values: { [name: string]: string | number | MessageData }];

type Quote = (text: string) => string;

/** Makes a whole command line of the words that follow `hermes-fix`. */
export type Spelling = (words: string[]) => string;

const placeholder = /\{(\w+)\}/g;
const ownCommand = /(?<=`)hermes-fix((?: [^`]*)?)(?=`)/;

let spelling: Spelling | undefined;

/** How the program was started holds for every sentence that it prints, so it is said once. */
export function spellCommandsWith(given: Spelling): void {
  spelling = given;
}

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

  /**
   * For the user at this machine: each `hermes-fix …` between backticks becomes a command that runs as printed.
   * `quote` is applied to each inserted string, which may be users' text, and never to our own wording.
   */
  in(language: Language, quote: Quote = String): string {
    return this.#render(language, quote, spelling);
  }

  /** For what is stored or shared: its commands stay as worded, and so name none of the user's folders. */
  shareable(language: Language, quote: Quote = String): string {
    return this.#render(language, quote, undefined);
  }

  /** The same sentence, with each inserted string put through `redact`. */
  async redacted(redact: (text: string) => Promise<string>): Promise<Message> {
    const values = { ...this.#values };
    // Callers may pass a whole record, of which the sentence uses a part.
    // Every language has the same placeholders.
    const templates = JSON.stringify(this.#wording("en"));
    for (const name of new Set(Array.from(templates.matchAll(placeholder), ([, used = ""]) => used))) {
      const value = values[name] ?? "";
      if (typeof value !== "number")
        values[name] = await (value instanceof Message ? value.redacted(redact) : redact(value));
    }
    return new Message(this.#topic, this.#key, values);
  }

  toData(): MessageData {
    const values = Object.entries(this.#values).map(([name, value]) => [
      name,
      value instanceof Message ? value.toData() : value,
    ]);
    return [this.#topic, this.#key, Object.fromEntries(values)];
  }

  static fromData([topic, key, data]: MessageData): Message {
    const values = Object.entries(data).map(([name, value]) => [
      name,
      Array.isArray(value) ? Message.fromData(value) : value,
    ]);
    return new Message(topic, key, Object.fromEntries(values));
  }

  toJSON(): string {
    return this.shareable("en");
  }

  #render(language: Language, quote: Quote, spell: Spelling | undefined): string {
    const fill = (wording: string, quoteValue: Quote): string =>
      wording.replace(placeholder, (_, name: string) => {
        const value = this.#values[name] ?? "";
        if (value instanceof Message) return value.#render(language, quoteValue, spell);
        return typeof value === "number" ? numberText(value, language) : quoteValue(value);
      });
    const template = this.#template(language);
    if (!spell) return fill(template, quote);
    // Split before it is filled, so that a value is always one word, and users' text never a command.
    const command = (words: string): string =>
      quote(spell(words.match(/\S+/g)?.map((word) => fill(word, String)) ?? []));
    return template
      .split(ownCommand)
      .map((part, index) => (index % 2 === 1 ? command(part) : fill(part, quote)))
      .join("");
  }

  #wording(language: Language): Wording {
    const sentences: Record<string, Wording> = wordings[language][this.#topic];
    return sentences[this.#key] as Wording;
  }

  #template(language: Language): string {
    const wording = this.#wording(language);
    if (typeof wording === "string") return wording;
    return wording[new Intl.PluralRules(language).select(Number(this.#values.count))] ?? wording.other;
  }
}
