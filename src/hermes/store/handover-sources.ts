import { isObject, parseJson, parseObject } from "../../system/json.ts";
import { withoutBrokenWords } from "../../text/plain.ts";
import type { Store } from "./connection.ts";
import { notesIn } from "./earlier-sessions.ts";
import { endingOf } from "./exchange.ts";
import { decodeContent, isAlert, type MessageRow } from "./messages.ts";
import { markerNonce } from "./prompts.ts";
import { columnsOf } from "./schema.ts";
import { handoverOpening, type Speech, speechIn, splitSummary, type Witness } from "./speech.ts";

export { handoverOpening } from "./speech.ts";

const bytesFromEachEnd = 128 * 1024;
/** SQLite loads a whole value to give any part of it. */
const largestOpened = 16 * 1024 * 1024;
const filesKept = 30;
/** A compression writes its summary and its copies of other messages together. */
const copySeconds = 1;
/** Its copies of a session's opening come just before the summary. */
const openingRows = 4;

export interface Said extends Speech {
  /** A request whose turn failed, was cut off or came back empty. */
  unanswered: boolean;
}

export interface HandoverSources {
  sessions: string[];
  /** Oldest first, each once. */
  said: Said[];
  summary: string;
  tasks: string[];
  /** Newest first. */
  files: string[];
}

type Row = Omit<MessageRow, "content"> & { head: string | Buffer | null; tail: Buffer | null; bytes: number | null };

function rowsOf(store: Store, sessions: string[]): Iterable<Row> {
  const whenLong = (from: number, otherwise = ""): string =>
    `CASE WHEN octet_length(content) BETWEEN ${2 * bytesFromEachEnd + 1} AND ${largestOpened}
       THEN substr(CAST(content AS BLOB), ${from}, ${from > 0 ? 2 * bytesFromEachEnd : bytesFromEachEnd}) ${otherwise} END`;
  const whole = `WHEN octet_length(content) <= ${2 * bytesFromEachEnd} THEN content`;
  const shown = columnsOf(store, "messages").has("display_kind");
  // A row that is neither active nor compacted was withdrawn by the user, or is the original of a copy.
  const sql = `SELECT role, timestamp, finish_reason, ${shown ? "display_kind," : ""} octet_length(content) AS bytes,
      ${whenLong(1, whole)} AS head, ${whenLong(-bytesFromEachEnd)} AS tail,
      substr(tool_calls, 1, 10000) AS tool_calls
    FROM messages WHERE id IN (SELECT id FROM messages WHERE session_id IN (SELECT value FROM json_each(?))
      AND (active = 1 OR compacted = 1) AND (role IN ('user', 'assistant') OR tool_name IN ('todo', 'todo_list')))
    ORDER BY id`;
  return store.prepare<[string], Row>(sql).iterate(JSON.stringify(sessions));
}

function textOf({ head, tail, bytes }: Row): string {
  if (!head) return bytes ? `[… ${bytes} bytes …]` : "";
  if (!tail) return decodeContent(head).text;
  if (head[0] !== 0)
    return `${withoutBrokenWords(String(head), "end")}\n[…]\n${withoutBrokenWords(String(tail), "start")}`;
  // The middle of so long a multimodal message is its images.
  const parts = `${head}\n${tail}`.matchAll(/"text": ?("(?:[^"\\\n]|\\.)*")/g);
  return Array.from(parts, ([, text]) => parseJson(text)).join("\n");
}

function openTasks(result: string): string[] {
  const { todos } = parseObject(result);
  return (Array.isArray(todos) ? todos : [])
    .filter(isObject)
    .filter(({ status }) => status === "pending" || status === "in_progress")
    .map(({ content }) => String(content));
}

const extension = /\.(?:md|txt|csv|json|ya?ml|pdf|docx?|xlsx?|pptx?|html|py|[jt]sx?|png|jpe?g)/;
const fileName = new RegExp(`.${extension.source}$`);

function filesIn(text: string): string[] {
  // Most texts name no file, and splitting them all would take longer than the rest of a rotation.
  if (!extension.test(text)) return [];
  const unescaped = text.replace(/\\{1,2}u([0-9a-f]{4})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  return unescaped
    .replace(/\\{1,2}["n]/g, " ")
    .split(/[^\p{L}\p{N}_.:~/\\-]+/u)
    .filter((word) => word.length < 260 && extension.test(word) && !word.includes("://"))
    .map((word) => word.replace(/[.:]+$/, "").replace(/\\+/g, "\\"))
    .filter((word) => fileName.test(word));
}

/** When a row was written, and its number among those read. */
interface Moment {
  at: number;
  row: number;
}

type Timed = Said & Moment;
/** Some builds date a summary by the messages that it replaces. */
type Summarised = Moment & { isBackdated: boolean };

const isWrittenWith = ({ at, row }: Moment, summary: Summarised): boolean =>
  Math.abs(summary.at - at) < copySeconds && row >= summary.row - (summary.isBackdated ? 0 : openingRows);

/** A copy stays where it was first said. What was really said again stands last, since it may undo a correction. */
function eachOnce(all: Timed[], summaries: Summarised[]): Said[] {
  const kept = new Map<string, Timed>();
  const seen = new Set<string>();
  let copiedRow = -1;
  // A key that held the text would be one more copy of the whole conversation.
  const textIds = new Map<string, number>();
  for (const said of all) {
    if (!textIds.has(said.text)) textIds.set(said.text, textIds.size);
    const key = `${said.kind} ${said.unconfirmed} ${said.speaker} ${textIds.get(said.text)}`;
    const earlier = kept.get(key);
    const moment = `${said.at} ${key}`;
    // A copy of prompts that Hermes has merged bears the time of the first.
    if (seen.has(moment)) copiedRow = said.row;
    const isCopy = copiedRow === said.row || summaries.some((summary) => isWrittenWith(said, summary));
    seen.add(moment);
    if (earlier && isCopy) {
      earlier.unanswered &&= said.unanswered;
      continue;
    }
    kept.delete(key);
    kept.set(key, said);
  }
  return [...kept.values()];
}

/** Reads the sessions once, and no more than the two ends of a very long message. */
export function readSources(store: Store, sessions: string[], profile: string, witness?: Witness): HandoverSources {
  const all: Timed[] = [];
  const summaries: Summarised[] = [];
  let [rowNumber, newest] = [0, 0];
  const files = new Set<string>();
  const latest = { summary: "", tasks: [] as string[] };
  let asked: Said[] = [];
  for (const row of rowsOf(store, sessions)) {
    const { summary, rest: text } = splitSummary(textOf(row));
    const moment = { at: row.timestamp, row: rowNumber++ };
    newest = Math.max(newest, moment.at);
    if (row.role === "tool") {
      latest.tasks = openTasks(text);
      continue;
    }
    if (summary !== null) {
      latest.summary = summary;
      summaries.push({ ...moment, isBackdated: moment.at < newest });
    }
    const naming = text.includes(handoverOpening) ? "" : text.slice(0, 10_000);
    for (const file of filesIn(`${row.tool_calls ?? ""} ${naming}`)) {
      files.delete(file);
      files.add(file);
    }
    if (row.role === "user") {
      const heard = speechIn(text, witness).map((speech) => ({
        ...speech,
        ...moment,
        unanswered: speech.kind === "human",
      }));
      // A reply to a marker or to a note answers no request. Hermes' own nudges leave the turn as it is.
      if (heard.length > 0 || markerNonce.test(text)) asked = heard;
      for (const each of heard) all.push(each);
      continue;
    }
    if (isAlert({ ...row, content: text })) continue;
    const ending = row.tool_calls?.startsWith("[{") ? null : endingOf({ ...row, content: text });
    if (ending !== "answer" && ending !== "pass") continue;
    if (ending === "answer" && !asked.some(({ kind }) => kind === "handover") && markerNonce.exec(text)?.[0] !== text)
      all.push({ kind: "bot", speaker: profile, text, ...moment, inRoom: false, unanswered: false });
    for (const each of asked) each.unanswered = false;
  }
  return { sessions, said: eachOnce(all, summaries), ...latest, files: [...files].slice(-filesKept).reverse() };
}

export function hasHandover(store: Store, sessionId: string): boolean {
  return notesIn(store, sessionId).length > 0;
}
