import { errorCode, Problem } from "../system/problem.ts";
import { dashboardText } from "../text/catalog.ts";
import type { Message } from "../text/message.ts";

/** Commands hold only ids and paths, and a marker was redacted as it was made. Both must stay exact. */
const exactField = /command$|^toCopy$/i;

/** One pass over all that is sent, so that no field can be forgotten. */
export async function redacted<Sent>(sent: Sent, redact: (text: string) => Promise<string>): Promise<Sent> {
  const clean = new Map<string, string>();
  const isText = (key: string, value: unknown): value is string => typeof value === "string" && !exactField.test(key);
  const json = JSON.stringify(sent, (key, value) => {
    if (isText(key, value)) clean.set(value, "");
    return value;
  });
  for (const text of clean.keys()) clean.set(text, await redact(text));
  return JSON.parse(json, (key, value) => (isText(key, value) ? clean.get(value) : value));
}

/** An unexpected error's own words may hold anything, so only its code reaches the page. */
export function faultText(error: unknown, unexpected = dashboardText.cannotRead): Message {
  return error instanceof Problem ? error.text : unexpected({ code: errorCode(error) || "?" });
}
