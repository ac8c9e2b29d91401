import { type Language, languages } from "./language.ts";

/** English, Traditional Chinese (Taiwan usage) and Simplified Chinese, in the order of `languages`. */
type Translations = readonly [en: string, zhTW: string, zhCN: string];
type Value = string | number | Message;
type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Placeholders<Rest> : never;
type Values<Entry extends Translations> = [Placeholders<Entry[number]>] extends [never]
  ? []
  : [values: Record<Placeholders<Entry[number]>, Value>];

const placeholder = /\{(\w+)\}/g;

/** A sentence not yet put into a language. It travels inside reports and plans; JSON always gets the English. */
export class Message {
  readonly #translations: Translations;
  readonly #values: Record<string, Value>;

  constructor(translations: Translations, values: Record<string, Value> = {}) {
    this.#translations = translations;
    this.#values = values;
  }

  /** `quote` is applied to each inserted string, which may be users' text, and never to our own wording. */
  in(language: Language, quote: (text: string) => string = String): string {
    const template = this.#translations[languages.indexOf(language)] as string;
    return template.replace(placeholder, (_, name: string) => {
      const value = this.#values[name] ?? "";
      if (value instanceof Message) return value.in(language, quote);
      return typeof value === "number" ? String(value).replace(/(?<!\.\d*)\B(?=(\d{3})+(\.|$))/g, ",") : quote(value);
    });
  }

  /** The same sentence, with each inserted string put through `redact`. */
  async redacted(redact: (text: string) => Promise<string>): Promise<Message> {
    const values: Record<string, Value> = {};
    // Callers may pass a whole record, of which the sentence uses a part.
    for (const [, name = ""] of this.#translations.join().matchAll(placeholder)) {
      const value = this.#values[name] ?? "";

      values[name] =
        typeof value === "number" ? value : await (value instanceof Message ? value.redacted(redact) : redact(value));
    }
    return new Message(this.#translations, values);
  }

  toJSON(): string {
    return this.in("en");
  }
}

/** Turns a table of translations into functions. A missing translation or `{value}` fails the type check. */
export function defineMessages<const Table extends Record<string, Translations>>(
  table: Table,
): { [Key in keyof Table]: (...values: Values<Table[Key]>) => Message } {
  const makers = Object.entries(table).map(([key, translations]) => [
    key,
    (values?: Record<string, Value>): Message => new Message(translations, values),
  ]);
  return Object.fromEntries(makers);
}
