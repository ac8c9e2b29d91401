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
  characters: number;
  bytes: number;
  multimodal: string | null;
}

/** The estimated size of each message that the model sees. */
export function messageSizes(store: Store, sessionId: string): MessageSize[] {
  const body = columnsOf(store, "messages").has("api_content") ? "coalesce(api_content, content)" : "content";
  const rows = prepared<SizeRow>(
    store,
    `SELECT id, role, tool_name AS toolName,
              coalesce(length(${body}), 0) + coalesce(length(tool_calls), 0) AS characters,
              coalesce(octet_length(${body}), 0) + coalesce(octet_length(tool_calls), 0) AS bytes,
              -- Text functions stop at the NUL that begins a multimodal message.
              CASE WHEN unicode(${body}) IS NULL THEN ${body} END AS multimodal
       FROM messages WHERE session_id = ? AND active = 1 AND role != 'session_meta'`,
  ).iterate(sessionId);
  return Array.from(rows, ({ id, role, toolName, characters, bytes, multimodal }) => {
    if (!multimodal) return { id, role, toolName, tokens: tokensIn(characters, bytes) };
    const { text, attachments } = decodeContent(multimodal);
    return { id, role, toolName, tokens: tokensInText(text) + attachments * tokensPerImage };
  });
}

/** A lower bound on the context: it leaves out the system prompt and the tool schemas. */
export function estimateTokens(store: Store, sessionId: string): number {
  return messageSizes(store, sessionId).reduce((sum, message) => sum + message.tokens, 0);
}
