import { isObject, parseObject } from "../../system/json.ts";
import type { Store } from "./connection.ts";
import type { MessageRow } from "./messages.ts";
import { contentText, recentMessages, selectMessages, summaryIn } from "./messages.ts";
import { markerNonce, saidIn } from "./prompts.ts";

// Desktop posts any other user row into the room as if the Bot had said it.
export const handoverOpening = "[CONTEXT HANDOVER — REFERENCE ONLY]";
const messagesRead = 60;
const filesKept = 20;

export interface HandoverSources {
  summary: string;
  tasks: string[];
  exchanges: { speaker: string; text: string }[];
  files: string[];
}

function newestWhere(store: Store, sessionId: string, condition: string): MessageRow | undefined {
  return selectMessages(
    store,
    `id = (SELECT max(id) FROM messages WHERE session_id = ? AND active = 1 AND ${condition})`,
    sessionId,
  )[0];
}

function openTasks(store: Store, sessionId: string): string[] {
  const { todos } = parseObject(newestWhere(store, sessionId, "tool_name = 'todo'")?.content);
  const open = (Array.isArray(todos) ? todos : [])
    .filter(isObject)
    .filter(({ status }) => status === "pending" || status === "in_progress");
  return open.map(({ content }) => String(content));
}

function filesNamed(rows: MessageRow[]): string[] {
  const fileName =
    /(?<![\w:/\\.~-])(?:[A-Za-z]:\\|~?\/)?(?:[\p{L}\p{N}_.-]{1,80}[\\/]){0,12}[\p{L}\p{N}_-]{1,80}\.(?:md|txt|csv|json|ya?ml|pdf|docx?|xlsx?|pptx?|html|py|[jt]sx?|png|jpe?g)\b/gu;
  const texts = rows
    .filter(({ role }) => role !== "tool")
    .map((row) => `${row.tool_calls ?? ""} ${contentText(row)}`.slice(0, 10_000));
  return [...new Set(texts.toReversed().flatMap((text) => text.match(fileName) ?? []))].slice(0, filesKept);
}

/** From the member's private session. It takes no model call. */
export function sessionSources(store: Store, sessionId: string, profile: string): HandoverSources {
  const rows = recentMessages(store, sessionId, messagesRead);
  const isSummary = "(instr(content, '[CONTEXT COMPACTION') OR instr(content, '[CONTEXT SUMMARY]'))";
  const summary = contentText(
    newestWhere(store, sessionId, `role != 'tool' AND (${isSummary} OR instr(content, '${handoverOpening}') = 1)`) ?? {
      content: "",
    },
  );
  const exchanges = rows
    .filter(({ role }) => role === "user" || role === "assistant")
    .map((row) => ({ speaker: row.role === "user" ? "user" : profile, text: saidIn(contentText(row)).trim() }))
    .filter(({ text }) => text && !/^\[(CONTEXT|System:)|^(\(pass\)|\(empty\))$/.test(text))
    .filter(({ text }) => markerNonce.exec(text)?.[0] !== text);
  return {
    // An earlier handover note is all that a short-lived successor knows of the past.
    summary: summary.startsWith(handoverOpening)
      ? summary.slice(handoverOpening.length).trim()
      : (summaryIn(summary) ?? ""),
    tasks: openTasks(store, sessionId),
    exchanges,
    files: filesNamed(rows),
  };
}

export function hasHandover(store: Store, sessionId: string): boolean {
  return newestWhere(store, sessionId, `instr(content, '${handoverOpening}')`) !== undefined;
}
