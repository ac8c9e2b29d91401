import type { RoomEntry } from "../hermes/rooms/room.ts";
import type { Store } from "../hermes/store/connection.ts";
import { contentText, type MessageRow, recentMessages, selectMessages, summaryIn } from "../hermes/store/messages.ts";
import { markerNonce, saidIn } from "../hermes/store/prompts.ts";
import { isObject, parseObject } from "../system/json.ts";
import { handoverText } from "../text/catalog.ts";
import type { Language } from "../text/language.ts";
import type { Message } from "../text/message.ts";
import { shorten } from "../text/plain.ts";

// Desktop posts any other user row into the room as if the Bot had said it.
const opening = "[CONTEXT HANDOVER — REFERENCE ONLY]";
const messagesRead = 60;
const exchangesKept = 10;
const filesKept = 20;
// Long enough that a cut falls far past anything that is kept, so that no secret is split before it is redacted.
const charactersRedacted = 50_000;

export interface HandoverSources {
  summary: string;
  tasks: string[];
  exchanges: { speaker: string; text: string }[];
  files: string[];
}

export interface HandoverOptions {
  notes: string;
  transcriptPath: string;
  /** Room for what comes from the conversation. The user's own notes are never cut. */
  characters: number;
  language: Language;
  redact(text: string): Promise<string>;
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
    newestWhere(store, sessionId, `role != 'tool' AND (${isSummary} OR instr(content, '${opening}') = 1)`) ?? {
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
    summary: summary.startsWith(opening) ? summary.slice(opening.length).trim() : (summaryIn(summary) ?? ""),
    tasks: openTasks(store, sessionId),
    exchanges,
    files: filesNamed(rows),
  };
}

export function hasHandover(store: Store, sessionId: string): boolean {
  return newestWhere(store, sessionId, `instr(content, '${opening}')`) !== undefined;
}

export async function handoverNote(sources: HandoverSources, options: HandoverOptions): Promise<string> {
  const { language, characters, redact } = options;
  const within = async (text: string, share: number): Promise<string> =>
    shorten(await redact(text.slice(0, charactersRedacted)), Math.floor(characters * share));
  const list = (items: string[]): string => items.map((item) => `- ${item}`).join("\n");
  const exchanges = sources.exchanges.slice(-exchangesKept);
  const exchangeShare = (sources.summary ? 0.4 : 0.8) / exchanges.length;
  const lines = await Promise.all(
    exchanges.map(({ speaker, text }) => within(`${speaker}: ${text.replace(/\n\s*/g, "\n  ")}`, exchangeShare)),
  );
  const sections: [Message, string][] = [
    [handoverText.notes(), options.notes],
    [handoverText.summary(), await within(sources.summary, 0.4)],
    [handoverText.tasks(), await within(list(sources.tasks), 0.1)],
    [handoverText.exchanges(), list(lines)],
    [handoverText.files(), await within(list(sources.files), 0.1)],
    [handoverText.transcript(), options.transcriptPath],
  ];
  const body = sections.filter(([, text]) => text).map(([title, text]) => `## ${title.in(language)}\n${text}`);
  return `${[`${opening}\n${handoverText.preamble().in(language)}`, ...body].join("\n\n")}\n`;
}

/** For a note that is posted in the room: only what the room already shows, and no mention that would wake a Bot. */
export async function roomHandoverNote(log: RoomEntry[], options: HandoverOptions): Promise<string> {
  const exchanges = log
    .filter(({ text }) => !markerNonce.test(text))
    .map(({ profile, scheduled, text }) => ({ speaker: profile ?? (scheduled ? "scheduled job" : "user"), text }));
  const note = await handoverNote({ summary: "", tasks: [], exchanges, files: [] }, options);
  return note.replaceAll("@", "＠");
}
