export const languages = ["en", "zh-TW", "zh-CN"] as const;
export type Language = (typeof languages)[number];

/** Maps a POSIX or BCP 47 locale, in any letter case, to a language that we speak. */
export function languageOf(locale: string): Language {
  if (!/^zh(?![a-z])/i.test(locale)) return "en";
  if (/hans/i.test(locale)) return "zh-CN";
  return /hant|[-_](tw|hk|mo)/i.test(locale) ? "zh-TW" : "zh-CN";
}

/** Windows, and macOS apps started from Finder, set no locale variable; there only Intl knows. */
export function systemLanguage(env: NodeJS.ProcessEnv): Language {
  return languageOf(env.LC_ALL || env.LC_MESSAGES || env.LANG || Intl.DateTimeFormat().resolvedOptions().locale);
}
