import { shorten } from "../../text/plain.ts";
import { timeText } from "../../text/units.ts";
import type { retiredWords } from "../rooms/titles.ts";

/**
 * Unique through the session's id, and within Hermes' 100 characters. It must not start with `Group: `,
 * which Desktop would hide again, nor read `<title> #…`, which resuming by name would prefer.
 */
export function retiredTitle(word: (typeof retiredWords)[number], name: string, sessionId: string): string {
  const cleanName = name.replace(/[\p{Cc}\p{Cf}\p{Cs}\s]+/gu, " ").trim();
  const day = timeText(Date.now()).slice(0, 10);
  return [word, day, shorten(cleanName, 48), sessionId.slice(-32)].filter(Boolean).join(" ");
}
