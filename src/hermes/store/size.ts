import { prepared, type Store } from "./connection.ts";
import { decodeContent } from "./messages.ts";
import { columnsOf } from "./schema.ts";

const tokensPerImage = 1500;

/** Four characters to a token, but one for each CJK character, which UTF-8 gives away by its three bytes. */
function tokensIn(characters: number, bytes: number): number {
  const wide = Math.min(characters, (bytes - characters) / 2);
  return Math.round(wide + (characters - wide) / 4);
}

export function tokensInText(text: string): number {
  return tokensIn(text.length, Buffer.byteLength(text));
}

export interface MessageSize {
  id: number;
  role: string;
  toolName: string | null;
  tokens: number;
}

interface SizeRow extends Omit<MessageSize, "tokens"> {
  /** Zero for a multimodal message: text functions stop at the NUL that begins it. */
  characters: number;
  bytes: number;
  callCharacters: number;
  callBytes: number;
}

/** The estimated size of each message that the model sees. */
export function messageSizes(store: Store, sessionId: string): MessageSize[] {
  const bodies = columnsOf(store, "messages").has("api_content") ? ["api_content", "content"] : ["content"];
  // Asked of a bare column, `octet_length` loads nothing, so a huge message is in memory only once.
  const ofBody = (measure: string): string => `coalesce(${bodies.map((body) => `${measure}(${body})`).join(", ")}, 0)`;
  const rows = prepared<SizeRow>(
    store,
    `SELECT id, role, tool_name AS toolName, ${ofBody("length")} AS characters, ${ofBody("octet_length")} AS bytes,
            coalesce(length(tool_calls), 0) AS callCharacters, coalesce(octet_length(tool_calls), 0) AS callBytes
     FROM messages WHERE session_id = ? AND active = 1 AND role != 'session_meta'`,
  ).all(sessionId);
  return rows.map(({ id, role, toolName, characters, bytes, callCharacters, callBytes }) => {
    if (characters > 0 || bytes === 0)
      return { id, role, toolName, tokens: tokensIn(characters + callCharacters, bytes + callBytes) };
    const body = prepared<string>(store, `SELECT ${ofBody("")} FROM messages WHERE id = ?`)
      .pluck()
      .get(id);
    const { text, attachments } = decodeContent(body ?? null);
    return { id, role, toolName, tokens: tokensInText(text) + attachments * tokensPerImage };
  });
}

/** A lower bound on the context: it leaves out the system prompt and the tool schemas. */
export function estimateTokens(store: Store, sessionId: string): number {
  return messageSizes(store, sessionId).reduce((sum, message) => sum + message.tokens, 0);
}
