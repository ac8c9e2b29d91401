import { wordings } from "./wordings.ts";

export { wordings };
export type Language = keyof typeof wordings;
export const languages = Object.keys(wordings) as [Language, ...Language[]];

/** Maps a POSIX or BCP 47 locale, in any letter case, to a language that we speak. */
export function languageOf(locale: string): Language {
  const spoken = locale.toLowerCase().split(/[^a-z]/)[0];
  if (spoken !== "zh") return languages.find((language) => language.split("-")[0] === spoken) ?? "en";
  if (/hans/i.test(locale)) return "zh-CN";
  return /hant|[-_](tw|hk|mo)/i.test(locale) ? "zh-TW" : "zh-CN";
}

/** Windows, and macOS apps started from Finder, set no locale variable; there only Intl knows. */
export function systemLanguage(env: NodeJS.ProcessEnv): Language {
  return languageOf(env.LC_ALL || env.LC_MESSAGES || env.LANG || Intl.DateTimeFormat().resolvedOptions().locale);
}
