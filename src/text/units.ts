/** The first use of Intl's number formats loads their data, which a small whole number does not need. */
export function numberText(value: number, language: string): string {
  return Number.isInteger(value) && Math.abs(value) < 1000 ? String(value) : value.toLocaleString(language);
}

/** Written the same way in every language, as in `1.5 MB`. */
export function sizeText(bytes: number): string {
  const [unit, size] = bytes >= 1e9 ? ["gigabyte", 1e9] : bytes >= 1e6 ? ["megabyte", 1e6] : ["kilobyte", 1e3];
  const digits = bytes / size < 10 ? 1 : 0;
  const precision = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return (bytes / size).toLocaleString("en", { style: "unit", unit, ...precision });
}

/** The local wall clock, as in `2026-10-09 10:15:00.000`. */
export function localClock(epochMs: number): string {
  const local = new Date(epochMs - new Date(epochMs).getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 23).replace("T", " ");
}

/** Local time to the minute, written the same way in every language. */
export function timeText(epochMs: number): string {
  return localClock(epochMs).slice(0, 16);
}
