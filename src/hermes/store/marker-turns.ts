import type { Store } from "./connection.ts";
import { endingOf, toolCallsOf } from "./exchange.ts";
import type { MessageRow } from "./messages.ts";
import { contentText, selectMessages } from "./messages.ts";

export interface MarkerTurn {
  sessionId: string;
  /** The model's last reply, if it made one. */
  reply: string | null;
  /** The tools that the model called. */
  tools: string[];
  endsAt: number;
}

/** The turn is the prompt and all that follows it, up to the next prompt. */
export function markerTurn(store: Store, prompt: MessageRow): MarkerTurn {
  const rows = selectMessages(store, "session_id = ? AND id > ? ORDER BY id LIMIT 200", prompt.session_id, prompt.id);
  const next = rows.find(({ role }) => role === "user");
  const own = rows.filter(({ id }) => id < (next?.id ?? Infinity));
  const reply = own.findLast((row) => ["answer", "pass"].includes(endingOf(row) ?? ""));
  return {
    sessionId: prompt.session_id,
    reply: reply ? contentText(reply).trim() : null,
    tools: [...new Set(own.flatMap(toolCallsOf).map(({ name }) => name))],
    endsAt: next ? next.timestamp * 1000 : Infinity,
  };
}

export function markerPrompts(store: Store, afterId: number, nonce: string): MessageRow[] {
  return selectMessages(store, "id > ? AND role = 'user' AND instr(content, ?) ORDER BY id", afterId, nonce);
}

export function markerLedToTool(store: Store, afterId: number, nonce: string): boolean {
  const sql = `SELECT 1 FROM messages prompt JOIN messages reply ON reply.session_id = prompt.session_id
    WHERE prompt.id > ? AND prompt.role = 'user' AND instr(prompt.content, ?)
      AND reply.id > prompt.id AND reply.tool_calls IS NOT NULL`;
  return store.prepare(sql).get(afterId, nonce) !== undefined;
}
