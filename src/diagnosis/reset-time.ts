import { ofKind } from "../hermes/logs/events.ts";
import type { Member } from "./member.ts";

const unitSeconds: Record<string, number> = { ms: 0.001, s: 1, m: 60, h: 3600, d: 86_400 };

function statedWaitSeconds(text: string): number {
  const phrase = /(?:try again|retry|resets?) (?:in|after) ((?:\d[\d.]* ?[a-z]+,? ?){1,4})/i.exec(text)?.[1] ?? "";
  const parts = [...phrase.toLowerCase().matchAll(/(\d+(?:\.\d+)?) ?(ms|[smhd])/g)];
  return parts.reduce((sum, [, amount, unit = ""]) => sum + Number(amount) * (unitSeconds[unit] ?? 0), 0);
}

/** When the primary may be tried again, in epoch milliseconds. */
export function resetTime({ fault, turns, config }: Member): number | null {
  if (fault?.verdict !== "rate_limited") return null;
  const cooldown = ofKind(
    turns.flatMap(({ events }) => events),
    "cooldown",
  ).findLast(({ at }) => at >= fault.at - 5000);
  const wait = statedWaitSeconds(fault.text);
  const times = [
    config?.signInBlock?.until,
    cooldown && cooldown.at + (cooldown.seconds ?? 0) * 1000,
    wait && fault.at + wait * 1000,
    ...(config?.resetTimes ?? []),
  ];
  // Anything further off than a year is a misreading.
  return times.find((time) => time && time > fault.at && time < fault.at + 366 * 86_400_000) ?? null;
}
