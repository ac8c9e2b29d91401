import { expect, test } from "vitest";
import { wizardText } from "../../src/text/catalog.ts";
import { wordings } from "../../src/text/language.ts";
import { sizeText } from "../../src/text/units.ts";

test.each([
  [0, "en", "Desk (0 Bots)"],
  [1, "en", "Desk (1 Bot)"],
  [999, "en", "Desk (999 Bots)"],
  [1000, "en", "Desk (1,000 Bots)"],
  [1, "zh-TW", "Desk（1 個 Bot）"],
])("a count of %d in %s reads %s", (count, language, text) => {
  expect(wizardText.roomChoice({ name: "Desk", count }).in(language)).toBe(text);
});

test("no English sentence dodges the plural, or has it for a count of one", () => {
  const dodging = Object.values(wordings.en)
    .flatMap(Object.values)
    .map((wording) => wording.one ?? wording)
    .filter((text) => /[a-z]\(s\)|\{count\} [A-Za-z]+[^s\s]s\b|[a-z]s: \{count\}(?! \w)/.test(text));
  expect(dodging).toEqual([]);
});

test.each([
  [0, "0.0 kB"],
  [12_400, "12 kB"],
  [1_500_000, "1.5 MB"],
  [2e9, "2.0 GB"],
])("%d bytes read %s", (bytes, text) => {
  expect(sizeText(bytes)).toBe(text);
});
