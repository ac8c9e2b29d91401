import { expect, test } from "vitest";
import { languages, wordings } from "../../src/text/language.ts";

const placeholdersIn = (wording) => [...new Set(JSON.stringify(wording).match(/\{\w+\}/g))].sort();

test.each(languages)("each sentence in %s has the values of its English", (language) => {
  const differing = Object.entries(wordings.en).flatMap(([topic, sentences]) =>
    Object.entries(sentences)
      .filter(
        ([key, english]) => placeholdersIn(english).join() !== placeholdersIn(wordings[language][topic][key]).join(),
      )
      .map(([key]) => `${topic}.${key}`),
  );
  expect(differing).toEqual([]);
});

test.each(["zh-TW", "zh-CN"])("no sentence in %s is left in English", (language) => {
  const untranslated = Object.entries(wordings.en).flatMap(([topic, sentences]) =>
    Object.entries(sentences)
      .filter(([, english]) => /[a-z]+ [a-z]+ [a-z]+/.test(JSON.stringify(english)))
      .filter(([key]) => !/\p{Script=Han}/u.test(JSON.stringify(wordings[language][topic][key])))
      .map(([key]) => `${topic}.${key}`),
  );
  expect(untranslated).toEqual([]);
});
