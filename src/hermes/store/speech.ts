import { summaryIn } from "./messages.ts";
import { codeRequest, markerNonce, privateTurnOpening } from "./prompts.ts";

// Tells who said what in a `user` row, which may also hold a room's wrapper, other Bots' lines and Hermes' own notices.

// Desktop posts any other user row into the room as if the Bot had said it.
export const handoverOpening = "[CONTEXT HANDOVER — REFERENCE ONLY]";
export const handoverClosing = "[END OF HANDOVER";

export interface Speech {
  /** `handover` is a note of ours. */
  kind: "human" | "bot" | "handover";
  speaker: string;
  text: string;
  /** A room showed it to every member. */
  inRoom: boolean;
  /** It has the form of the user's words, but a Bot or a tool may have written it. */
  unconfirmed?: boolean;
}

/** A line that begins with a speaker's name, and may only be part of the message above it. */
interface DoubtfulLine {
  line: string;
  /** The line without its speaker, and the same of the one above it. */
  text: string;
  above: string;
  /** The Bots that may have written it. Null where a tool may have. */
  handles: string[] | null;
}

export type Author = "human" | "bot" | "unknown";

/** What a room's own records say of who spoke. */
export interface Witness {
  /** Of a line in the user's form, below somebody else's text. */
  authorOf(line: DoubtfulLine): Author;
  /** Of a line in a Bot's form, below the user's text. `isLabel`: the room would name one of its Bots in just this way. */
  authorBelowUser(line: DoubtfulLine, isLabel: boolean): Author;
}

/** Where a row's reading stands. Text can imitate a prompt's end too, so a doubt lasts to the end of the row. */
interface Reading {
  witness: Witness;
  /** The Bots in each prompt in which somebody else than the user has spoken. */
  suspects: string[] | null;
  inDoubt: boolean;
}

const roomOpening = /^(?=\[(?:Group chat|Discussion): ")/m;
const notice =
  /^(?:\[(?:CONTEXT|System\b|SYSTEM\b|IMPORTANT: |ASYNC DELEGATION|Your active task list|Cron delivery: |Continuing toward|STILL IN PROGRESS|Planning state|Runtime note|The user reacted)|You've reached the maximum number of tool|You just executed tool calls|Your previous turn indicated a tool call|Continue from the compressed conversation)/;
/** Hermes puts these before the user's own words. */
const preface = /^\[(?:System note|System|Note|PRIOR CONTEXT)\b[^\]]{0,2000}\]/;
/** A messaging platform's quotation of the message that is being answered, often the Bot's own. */
const replyQuote = /^\[Replying to[^"\n]{0,80}: "[\s\S]*"\]\n\n/;
/** Hermes delivers one Bot's direct message to another as a prompt, and may merge it into the user's. */
const directMessage = /^Message from 🤖 [^\n]{0,200}?\(@([^\s)]{1,80})\): /m;
const laterNotice = /\n\n(?=\[(?:IMPORTANT: |ASYNC DELEGATION|Cron delivery: ))/;
const appendix = /\n\n(?:--- (?:Attached Context|Context Warnings) ---|\[Your active task list|\[STILL IN PROGRESS)/;
const steering = /\[OUT-OF-BAND USER MESSAGE[^\]]{0,300}\]|\[\/OUT-OF-BAND USER MESSAGE\]/g;

/** Our markers and notes are sent in the user's place. */
function fromHuman(speaker: string, text: string, inRoom: boolean): Speech[] {
  const isMarker = text.startsWith(privateTurnOpening) || (text.includes(codeRequest) && markerNonce.test(text));
  const start = text.indexOf(handoverOpening);
  if (start === 0 || (isMarker && start > 0)) {
    const closing = text.lastIndexOf(`\n${handoverClosing}`);
    const end = closing < 0 ? text.length : text.indexOf("]", closing) + 1;
    const note: Speech = { kind: "handover", speaker, text: text.slice(start, end), inRoom };
    return [note, ...(end > start ? fromHuman(speaker, text.slice(end).trim(), inRoom) : [])];
  }
  // A marker that got no answer is merged with the user's messages on either side of it.
  const paragraphs = isMarker ? text.split("\n\n").filter((each) => !each.includes(codeRequest)) : [text];
  const own = paragraphs.join("\n\n").trim();
  return own && !own.startsWith(privateTurnOpening) ? [{ kind: "human", speaker, text: own, inRoom }] : [];
}

/** A message's later lines are not indented, so a line of a paste is a new speaker only if it names a member. */
function inRoomPrompt(prompt: string, reading: Reading): Speech[] {
  const rules = prompt.lastIndexOf("\nRules for this ");
  const [header = "", ...lines] = prompt.slice(0, rules < 0 ? undefined : rules).split("\n");
  const roster = header.slice(header.indexOf("]")).toLowerCase();
  const handles = Array.from(roster.matchAll(/@([^\s,()]{1,80}?)\.?(?=[\s,)]|$)/g), ([, handle = ""]) => handle);
  const members = new Set([
    ...handles,
    ...Array.from(roster.matchAll(/(?:with|,) ([^,@]{1,80}) \(@/g), ([, title]) => title?.split(" with ").at(-1)),
  ]);
  const turns: { speaker: string; author: Author; lines: string[] }[] = [];
  for (const line of lines) {
    const [lead = "", name = "", role] =
      /^ {2}(\S[^:]{0,79}?)(?: \((user|you)\))?(?: \[[^\]]{1,80}\])?: /.exec(line) ?? [];
    const [text, last] = [line.slice(lead.length), turns.at(-1)];
    const doubtful = { line, text, above: last?.lines.at(-1) ?? "", handles: reading.suspects };
    if (role === "user") {
      const author = reading.inDoubt ? reading.witness.authorOf(doubtful) : "human";
      if (author !== "bot") turns.push({ speaker: name, author, lines: [text] });
      else if (last?.author === "bot") last.lines.push(line);
      else turns.push({ speaker: "?", author, lines: [line] });
      continue;
    }
    if (/^(?:New messages in th|Historical room context| {2}\[Earlier content omitted)/.test(line)) continue;
    // A gateway names its Bots by handle, and Desktop never does.
    const hasForm = name.startsWith("@") === header.startsWith("[Discussion");
    const isLabel = Boolean(role) || (hasForm && members.has(name.replace(/^@/, "").toLowerCase()));
    if (lead && last && last.author !== "bot") {
      const author = reading.witness.authorBelowUser({ ...doubtful, handles }, isLabel);
      if (author === "bot") turns.push({ speaker: name, author, lines: [text] });
      else if (author === "human") last.lines.push(line);
      else turns.push({ speaker: "", author, lines: [line] });
    } else if (lead && (isLabel || !last)) turns.push({ speaker: name, author: "bot", lines: [text] });
    else last?.lines.push(line);
    if (!lead) continue;
    reading.inDoubt = true;
    reading.suspects &&= [...new Set([...reading.suspects, ...handles])];
  }
  return turns.flatMap(({ speaker, author, lines: said }): Speech[] => {
    const text = said.join("\n").trim();
    if (author === "bot") return [{ kind: "bot", speaker, text, inRoom: true }];
    const heard = fromHuman(speaker, text, true);
    // A note gives instructions, so one that may be forged counts for nothing.
    if (author === "human") return heard;
    return heard.filter(({ kind }) => kind === "human").map((each) => ({ ...each, unconfirmed: true }));
  });
}

function inPlainPrompt(prompt: string, reading: Reading): Speech[] {
  if (prompt.startsWith(handoverOpening) || prompt.startsWith(privateTurnOpening)) return fromHuman("", prompt, false);
  const whole = prompt.replace(steering, "").trim().replace(preface, "").trim();
  const [text = ""] = whole.replace(replyQuote, "").split(appendix);
  const [before = "", sender] = text.split(directMessage);
  const own = notice.test(text) ? "" : (before.split(laterNotice)[0] ?? "").trim();
  if (own !== whole) Object.assign(reading, { inDoubt: true, suspects: null });
  const heard = fromHuman("", own, false);
  if (!sender) return heard;
  const sent = text.slice(before.length).replace(directMessage, "").trim();
  return [...heard, { kind: "bot", speaker: `@${sender}`, text: sent, inRoom: false }];
}

/** A compression can merge its summary into a message, before or after that message's own words. */
export function splitSummary(text: string): { summary: string | null; rest: string } {
  const summary = /^\[(?:CONTEXT COMPACTION|CONTEXT SUMMARY|PRIOR CONTEXT)/.test(text) ? summaryIn(text) : null;
  if (summary === null) return { summary, rest: text };
  const before = /^\[PRIOR CONTEXT[^\]]*\]([\s\S]*?)\[END OF PRIOR CONTEXT/.exec(text)?.[1] ?? "";
  const after = /--- END OF CONTEXT SUMMARY[^\n]*([\s\S]*)/.exec(text)?.[1] ?? "";
  return { summary, rest: `${before}${after}`.trim() };
}

/** Without a `witness` no doubtful line is confirmed. */
export function speechIn(prompt: string, witness?: Witness): Speech[] {
  const nobody: Witness = { authorOf: () => "unknown", authorBelowUser: (_, isLabel) => (isLabel ? "bot" : "human") };
  const reading: Reading = { witness: witness ?? nobody, suspects: [], inDoubt: false };
  // Hermes merges prompts that follow one another.
  return prompt
    .split(roomOpening)
    .flatMap((part) => (part.search(roomOpening) === 0 ? inRoomPrompt : inPlainPrompt)(part, reading));
}
