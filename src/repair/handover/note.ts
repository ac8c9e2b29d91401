import { type Closing, closingLine, readClosing } from "../../hermes/store/earlier-sessions.ts";
import type { HandoverSources, Said } from "../../hermes/store/handover-sources.ts";
import { handoverOpening } from "../../hermes/store/speech.ts";
import { handoverText } from "../../text/catalog.ts";
import { type Language, languages } from "../../text/language.ts";
import type { Message } from "../../text/message.ts";
import { cutIn, type Part } from "./deletions.ts";
import { allot, type Budget, clip, share, sizeIn } from "./fit.ts";

export interface NoteOptions {
  notes: string;
  transcriptPath: string;
  /** Room for what comes from the conversation. The user's own notes are never cut. */
  budget: Budget;
  language: Language;
  preamble?: Message;
  redact(text: string): Promise<string>;
}

export interface Note {
  /** What the user reads and edits: all but the first and last lines, which are for programs. */
  body: string;
  /** How many messages people wrote, and how many of them the note holds whole and shortened. */
  messages: number;
  whole: number;
  shortened: number;
  /** Nothing that anybody said is missing, so a summary would add nothing. */
  complete: boolean;
  parts: Part[];
}

/** Quoted text can begin no heading, speaker or control line of its own. */
export const quoted = (text: string): string => `> ${text.replace(/\r\n?|\n/g, "\n> ")}`;
export const section = (title: Message, text: string, language: Language): string =>
  text && `## ${title.in(language)}\n${text}`;

export function framed(body: string, closing: Closing): string {
  return `${handoverOpening}\n${body}\n\n${closingLine(closing)}\n`;
}

/** What the user wrote into an earlier note: the section of notes, and any line that was edited elsewhere. */
function usersPart(note: string): string[] {
  const headings = (...titles: Message[]): string[] =>
    titles.flatMap((title) => languages.map((language) => `## ${title.in(language)}`));
  const { notes, words, summary, tasks, exchanges, files, transcript, modelSummary } = handoverText;
  const own = headings(notes());
  const others = headings(words(), summary(), tasks(), exchanges(), files(), transcript(), modelSummary());
  const lines = note.split("\n");
  const parts: string[][] = [];
  let inNotes = false;
  // A note of format 1 may hold an earlier one, with its own section of notes.
  for (const line of lines.slice(0, readClosing(note) ? -1 : undefined)) {
    if (own.includes(line)) parts.push([]);
    else if (inNotes && !others.includes(line)) parts.at(-1)?.push(line);
    inNotes = own.includes(line) || (inNotes && !others.includes(line));
  }
  const written = parts.map((part) => part.join("\n").trim());
  const warnings = languages.flatMap((language) =>
    [handoverText.unanswered(), handoverText.unconfirmed()].map((warning) => warning.in(language)),
  );
  // Correcting a quotation that stands under a warning does not make it an instruction.
  const isWarnedOf = (index: number): boolean =>
    Boolean(lines[index]?.startsWith(">")) &&
    warnings.includes(lines.slice(0, index).findLast((line) => !line.startsWith(">")) ?? "");
  const edited = (readClosing(note)?.editedLines ?? [])
    .filter((index) => !isWarnedOf(index + 1))
    .map((index) => lines[index + 1] ?? "");
  return [...written, ...edited.filter((line) => !written.some((text) => text.includes(line)))];
}

function allNotes(said: Said[], added: string): string {
  let earlier: string[] = [];
  for (const { text: note } of said.filter(({ kind }) => kind === "handover")) {
    const isCut = cutIn(note);
    earlier = [...earlier.flatMap((text) => text.split("\n\n")).filter((text) => !isCut(text)), ...usersPart(note)];
  }
  const texts = [...earlier, added];
  return [...new Set(texts.flatMap((text) => text.split("\n\n")))].filter(Boolean).join("\n\n");
}

async function entry(said: Said, amount: number, { budget, redact, language }: NoteOptions): Promise<string> {
  const speaker = /^(?:You|User)?$/.test(said.speaker) ? "" : await redact(`${said.speaker}: `);
  const warning = [said.unconfirmed && handoverText.unconfirmed(), said.unanswered && handoverText.unanswered()]
    .map((each) => (each ? `${each.in(language)}\n` : ""))
    .join("");
  return warning + quoted(speaker + clip(await redact(said.text), { ...budget, amount }));
}

async function latestReplies(replies: Said[], amount: number, options: NoteOptions): Promise<Part[]> {
  const { budget } = options;
  const fitsWhole = replies.reduce((sum, { text }) => sum + sizeIn(budget, text), 0) < amount * 0.9;
  const entries: Part[] = [];
  let left = amount;
  for (const reply of replies.toReversed()) {
    const text = await entry(reply, fitsWhole ? Infinity : amount / 5, options);
    left -= sizeIn(budget, text) + 1;
    if (left < 0) break;
    entries.push({ source: reply.text, shown: text });
  }
  return entries.reverse();
}

/** It takes no model call. */
export async function writeNote(sources: HandoverSources, options: NoteOptions): Promise<Note> {
  const { budget, language, redact } = options;
  const human = sources.said.filter(({ kind }) => kind === "human");
  // A limit in characters is the user's, and holds for the whole. Otherwise people's words may fill the budget.
  const isStrict = budget.unit === "characters";
  const rooms = allot(
    human.map(({ text }) => text),
    share(budget, isStrict ? 0.7 : 1),
  );
  const entries: Part[] = [];
  for (const [index, said] of human.entries()) {
    const room = rooms[index];
    if (room) entries.push({ source: said.text, shown: await entry(said, room, options) });
    else if (entries.at(-1)?.source !== "") entries.push({ source: "", shown: "[…]" });
  }
  const joined = (parts: Part[]): string => parts.map(({ shown }) => shown).join("\n\n");
  const words = joined(entries);
  const spare = Math.max(budget.amount - sizeIn(budget, words), isStrict ? 0 : budget.amount * 0.15);
  const within = async (text: string, part: number): Promise<string> =>
    clip(await redact(text), { ...budget, amount: spare * part });
  const list = (items: string[]): string => items.map((item) => `- ${item.replaceAll("\n", " ")}`).join("\n");
  const summary = await within(sources.summary, 0.45);
  const [tasks, files] = [await within(list(sources.tasks), 0.2), await within(list(sources.files), 0.15)];
  const replies = sources.said.filter(({ kind }) => kind === "bot");
  const left = Math.min(spare - sizeIn(budget, summary + tasks + files), budget.amount * 0.4);
  const recent = await latestReplies(replies, left, options);
  const notes = await redact(allNotes(sources.said, options.notes));
  const listed = new Set(`${tasks}\n${files}`.split("\n"));
  const items = [...sources.tasks, ...sources.files].map(async (source) => ({
    source,
    shown: await redact(list([source])),
  }));
  const sections: [Message, string][] = [
    [handoverText.notes(), notes],
    [handoverText.words(), words],
    [handoverText.summary(), summary && quoted(summary)],
    [handoverText.tasks(), tasks],
    [handoverText.files(), files],
    [handoverText.exchanges(), joined(recent)],
    [handoverText.transcript(), options.transcriptPath],
  ];
  const preamble = `${(options.preamble ?? handoverText.preamble()).in(language)} ${handoverText.howToRead().in(language)}`;
  const whole = rooms.filter((room) => room === Infinity).length;
  return {
    body: [preamble, ...sections.map(([title, text]) => section(title, text, language))].filter(Boolean).join("\n\n"),
    parts: [
      ...notes.split("\n\n").map((text) => ({ source: text, shown: text })),
      ...entries,
      { source: sources.summary, shown: quoted(summary) },
      ...(await Promise.all(items)).filter(({ shown }) => listed.has(shown)),
      ...recent,
    ].filter(({ source }) => source),
    messages: human.length,
    whole,
    shortened: rooms.filter(Boolean).length - whole,
    complete:
      whole === human.length &&
      replies.reduce((sum, { text }) => sum + sizeIn(budget, text), 0) < left * 0.9 &&
      recent.length === replies.length,
  };
}
