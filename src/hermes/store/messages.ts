import { isObject, parseJson } from "../../system/json.ts";
import { sha256 } from "../../system/sha256.ts";
import { scheduleText } from "../../text/catalog.ts";
import { languages } from "../../text/language.ts";
import { prepared, type Store } from "./connection.ts";
import { selectList } from "./schema.ts";

/** A `messages` row, under Hermes' own column names. Read `content` through `contentText`. */
export interface MessageRow {
  id: number;
  session_id: string;
  role: string;
  content: string | Buffer | null;
  tool_calls: string | null;
  tool_call_id: string | null;
  tool_name: string | null;
  finish_reason: string | null;
  timestamp: number;
  active: number;
  compacted: number;
  display_kind?: string | null;
}

const messageColumns: (keyof MessageRow)[] = [
  "id",
  "session_id",
  "role",
  "content",
  "tool_calls",
  "tool_call_id",
  "tool_name",
  "finish_reason",
  "timestamp",
  "active",
  "compacted",
  "display_kind",
];

/** `where` is our own SQL; users' text goes in `values`. */
export function selectMessages(store: Store, where: string, ...values: unknown[]): MessageRow[] {
  const sql = `SELECT ${selectList(store, "messages", messageColumns)} FROM messages WHERE ${where}`;
  return prepared<MessageRow>(store, sql).all(...values);
}

/** `hermes send` copies our alert into the chat's session, as if the Bot had replied with it. */
export function isAlert(row: Pick<MessageRow, "role" | "content" | "finish_reason">): boolean {
  if (row.role !== "assistant" || row.finish_reason || !row.content?.includes("hermes-fix")) return false;
  const text = contentText(row).trimEnd();
  return languages.some((language) => text.endsWith(scheduleText.alertEnding().shareable(language)));
}

const skimmedLength = 100_000;
/** Text functions stop at the NUL that begins a multimodal message, which must be read whole to be decoded. */
const skimmedContent = `iif(role = 'user' AND octet_length(content) > ${skimmedLength},
  coalesce(nullif(substr(content, 1, ${skimmedLength}), ''), content), content)`;

/** A whole file can be an argument. Its digest still tells whether the same call was made again. */
function withoutLongArguments(calls: string | null): string | null {
  if (!calls || calls.length <= skimmedLength) return calls;
  const digested = (_: string, value: unknown): unknown =>
    typeof value === "string" && value.length > skimmedLength ? `[… SHA-256 ${sha256(value).slice(0, 16)} …]` : value;
  return JSON.stringify(parseJson(calls) ?? null, digested);
}

function newestRows(store: Store, content: string, sessionId: string, count: number): MessageRow[] {
  const columns = selectList(store, "messages", messageColumns).replace("content", `${content} AS content`);
  // The inner query stays in the index, so only the wanted rows are loaded.
  const newest = "SELECT id FROM messages WHERE session_id = ? AND active = 1 ORDER BY id DESC LIMIT ?";
  const sql = `SELECT ${columns} FROM messages WHERE id IN (${newest}) AND role != 'session_meta' ORDER BY id`;
  const rows = prepared<MessageRow>(store, sql).iterate(sessionId, count);
  // Images and long arguments are let go row by row.
  const asText = (row: MessageRow): MessageRow =>
    Object.assign(row, { content: row.content && contentText(row), tool_calls: withoutLongArguments(row.tool_calls) });
  return Array.from(rows, asText).filter((row) => !isAlert(row));
}

/** The last rows that the model sees, oldest first, without attachments, very long arguments or our alerts. */
export function recentMessages(store: Store, sessionId: string, count: number): MessageRow[] {
  return newestRows(store, "content", sessionId, count);
}

/** As `recentMessages`, with only the opening of a very long prompt: that tells its kind and its sender. */
export function skimRecentMessages(store: Store, sessionId: string, count: number): MessageRow[] {
  return newestRows(store, skimmedContent, sessionId, count);
}

/** Every reply in the store: whole if it has these words in it, and otherwise its first `length` characters. */
export function replyTexts(store: Store, words: string, length: number): string[] {
  const sql = `SELECT CASE WHEN instr(content, ?) THEN content ELSE substr(content, 1, ?) END AS content
    FROM messages WHERE role = 'assistant'`;
  return store.prepare<[string, number], Pick<MessageRow, "content">>(sql).all(words, length).map(contentText);
}

export const multimodalPrefix = "\0json:";

/** The text of a message, and how many images or other attachments came with it. */
export function decodeContent(content: MessageRow["content"]): { text: string; attachments: number } {
  const raw = String(content ?? "");
  if (!raw.startsWith(multimodalPrefix)) return { text: raw, attachments: 0 };
  const parts = [parseJson(raw.slice(multimodalPrefix.length))].flat();
  const texts = parts.map((part) => (isObject(part) ? part.text : part)).filter((text) => typeof text === "string");
  return { text: texts.join("\n"), attachments: parts.length - texts.length };
}

export function contentText(row: Pick<MessageRow, "content">): string {
  return decodeContent(row.content).text;
}

const summaryStart = /\[CONTEXT COMPACTION — REFERENCE ONLY\][^\n]*|\[CONTEXT SUMMARY\]:/;
const summaryEnd = /--- END OF CONTEXT SUMMARY.*/;

/** The summary that a compression left in this message, without Hermes' framing. Null if there is none. */
export function summaryIn(text: string): string | null {
  const start = summaryStart.exec(text);
  if (!start) return null;
  return (text.slice(start.index + start[0].length).split(summaryEnd)[0] ?? "").trim();
}

/** A compression may merge its summary into a message that was really said. */
export function withoutSummary(text: string): string {
  const start = text.search(summaryStart);
  return start < 0 ? text : text.slice(0, start) + (text.slice(start).split(summaryEnd)[1] ?? "");
}

/** A later timestamp than this is damaged. */
export const latestPlausibleSeconds = 4_200_000_000;

/** Epoch milliseconds, or zero for a damaged timestamp. */
export function timeOf({ timestamp }: Pick<MessageRow, "timestamp">): number {
  return timestamp > 0 && timestamp < latestPlausibleSeconds ? timestamp * 1000 : 0;
}
