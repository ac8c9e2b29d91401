import type { Store } from "./connection.ts";
import { columnsOf } from "./schema.ts";

/** Whether the session's system prompt gives this as the user's folder. One written in a container or under WSL gives another. */
export function ranInUserHome(store: Store, sessionId: string, userHome: string): boolean {
  if (!columnsOf(store, "sessions").has("system_prompt")) return false;
  const query = "SELECT 1 FROM sessions WHERE id = ? AND instr(system_prompt, ?) > 0";
  return store.prepare(query).get(sessionId, `\nUser home directory: ${userHome}\n`) !== undefined;
}
