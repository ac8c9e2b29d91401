/** One word of a search. Letter case and character width do not matter, and nothing in it is syntax. */
export interface SearchWord {
  /** For each character, the widths in which it can be written. */
  forms: string[][];
  pattern: RegExp;
}

const widthVariants = Array.from({ length: 0xee }, (_, index) => String.fromCharCode(0xff01 + index));

function formsOf(character: string): string[] {
  const plain = widthVariants.includes(character) ? character.normalize("NFKC") : character;
  if (plain.length > character.length) return [character];
  return [plain, ...widthVariants.filter((variant) => variant !== plain && variant.normalize("NFKC") === plain)];
}

const escaped = (character: string): string => `\\u{${character.codePointAt(0)?.toString(16)}}`;

export function searchWords(text: string): SearchWord[] {
  return [...new Set(text.normalize("NFC").match(/\S+/g))].map((word) => {
    const forms = Array.from(word, formsOf);
    return { forms, pattern: new RegExp(forms.map((each) => `[${each.map(escaped).join("")}]`).join(""), "iu") };
  });
}

export function hasAll(words: SearchWord[], text: string): boolean {
  return words.every(({ pattern }) => pattern.test(text));
}

/** The longest stretch that every match holds byte for byte, as most Chinese is. Empty if there is none. */
export function literalPart(words: SearchWord[]): string {
  const literal = ([form = "", ...others]: string[]): string =>
    others.length === 0 && form.toLowerCase() === form.toUpperCase() ? form : " ";
  const stretches = words.flatMap(({ forms }) => forms.map(literal).join("").split(" "));
  return stretches.sort((a, b) => b.length - a.length)[0] ?? "";
}
