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
}

const roomOpening = /^(?=\[(?:Group chat|Discussion): ")/m;
const notice =
  /^(?:\[(?:CONTEXT|System\b|SYSTEM\b|IMPORTANT: |ASYNC DELEGATION|Your active task list|Continuing toward|STILL IN PROGRESS|Planning state|Runtime note|The user reacted)|You've reached the maximum number of tool|You just executed tool calls|Your previous turn indicated a tool call|Continue from the compressed conversation)/;
/** Hermes puts these before the user's own words. */
const preface = /^\[(?:System note|System|Note|PRIOR CONTEXT)\b[^\]]{0,2000}\]/;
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
function inRoomPrompt(prompt: string): Speech[] {
  const rules = prompt.lastIndexOf("\nRules for this ");
  const [header = "", ...lines] = prompt.slice(0, rules < 0 ? undefined : rules).split("\n");
  const roster = header.slice(header.indexOf("]")).toLowerCase();
  const members = new Set([
    ...Array.from(roster.matchAll(/@([^\s,()]{1,80}?)\.?(?=[\s,)]|$)/g), ([, handle]) => handle),
    ...Array.from(roster.matchAll(/(?:with|,) ([^,@]{1,80}) \(@/g), ([, title]) => title?.split(" with ").at(-1)),
  ]);
  const turns: { speaker: string; isHuman: boolean; lines: string[] }[] = [];
  for (const line of lines) {
    const [lead, name = "", role] = /^ {2}(\S[^:]{0,79}?)(?: \((user|you)\))?(?: \[[^\]]{1,80}\])?: /.exec(line) ?? [];
    if (lead && (role || members.has(name.replace(/^@/, "").toLowerCase())))
      turns.push({ speaker: name, isHuman: role === "user", lines: [line.slice(lead.length)] });
    else if (!/^(?:New messages in th|Historical room context| {2}\[Earlier content omitted)/.test(line))
      turns.at(-1)?.lines.push(line);
  }
  return turns.flatMap(({ speaker, isHuman, lines: said }): Speech[] => {
    const text = said.join("\n").trim();
    return isHuman ? fromHuman(speaker, text, true) : [{ kind: "bot", speaker, text, inRoom: true }];
  });
}

function inPlainPrompt(prompt: string): Speech[] {
  if (prompt.startsWith(handoverOpening) || prompt.startsWith(privateTurnOpening)) return fromHuman("", prompt, false);
  const text = (prompt.replace(steering, "").trim().replace(preface, "").split(appendix)[0] ?? "").trim();
  return notice.test(text) ? [] : fromHuman("", text, false);
}

/** A compression can merge its summary into a message, before or after that message's own words. */
export function splitSummary(text: string): { summary: string | null; rest: string } {
  const summary = /^\[(?:CONTEXT COMPACTION|CONTEXT SUMMARY|PRIOR CONTEXT)/.test(text) ? summaryIn(text) : null;
  if (summary === null) return { summary, rest: text };
  const before = /^\[PRIOR CONTEXT[^\]]*\]([\s\S]*?)\[END OF PRIOR CONTEXT/.exec(text)?.[1] ?? "";
  const after = /--- END OF CONTEXT SUMMARY[^\n]*([\s\S]*)/.exec(text)?.[1] ?? "";
  return { summary, rest: `${before}${after}`.trim() };
}

export function speechIn(prompt: string): Speech[] {
  // Hermes merges prompts that follow one another.
  return prompt
    .split(roomOpening)
    .flatMap((part) => (part.search(roomOpening) === 0 ? inRoomPrompt : inPlainPrompt)(part));
}
