export function sizeText(bytes: number): string {
  const [unit, size] = bytes >= 1e9 ? ["GB", 1e9] : bytes >= 1e6 ? ["MB", 1e6] : ["kB", 1e3];
  return `${(bytes / size).toFixed(bytes / size < 10 ? 1 : 0)} ${unit}`;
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
