import type * as english from "./en/index.ts";

/** A sentence with `{values}` in it, or one for each of the language's plural forms, chosen by the value `count`. */
export type Wording = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

export type English = typeof english;
export type Topic = keyof English;

/** A topic in another language. A missing or stray sentence fails the type check. */
export type Translation<Name extends Topic> = Record<keyof English[Name], Wording>;
