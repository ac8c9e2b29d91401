import { readClosing } from "../../hermes/store/earlier-sessions.ts";
import type { HandoverSources, Said } from "../../hermes/store/handover-sources.ts";
import { sha256 } from "../../system/sha256.ts";

// The messages stay in the store, so a note names each text that the user has cut in it. Later notes hold only those
// lines of that text which this one still shows.

/** A text from the conversation, and what a note makes of it. */
export interface Part {
  source: string;
  shown: string;
}

type Redact = (text: string) => Promise<string>;

const digestOf = (text: string): string => sha256(text.trim()).slice(0, 8);
/** A note that is posted in a room has its mentions defused. */
const bare = (line: string): string => line.replaceAll("＠", "@").trim();

/** The digests of the parts of which `body` lacks a line. */
export function cutParts(parts: Part[], body: string): string[] {
  const kept = new Set(body.split("\n").map(bare));
  const cut = parts.filter(({ shown }) => shown.split("\n").some((line) => !kept.has(bare(line))));
  return [...new Set(cut.map(({ source }) => digestOf(source)))];
}

/** Whether the user has cut this text in the note. */
export function cutIn(note: string): (text: string) => boolean {
  const digests = new Set(readClosing(note)?.cut);
  return (text) => digests.size > 0 && digests.has(digestOf(text));
}

/** What a note leaves of a text from before it. */
function remainsAfter(note: string, redact: Redact): (text: string, speaker?: string) => Promise<string> {
  const isCut = cutIn(note);
  const kept = new Set(note.split("\n").map((line) => bare(line.replace(/^[>-] /, ""))));
  return async (text, speaker = "") => {
    if (!isCut(text)) return text;
    const lines = (await redact(text)).split(/\r\n?|\n/);
    const left = lines.filter((line) => [line, `${speaker}: ${line}`].some((form) => kept.has(bare(form))));
    return left.join("\n").trim();
  };
}

/** What is said again after a deletion stays. */
export async function withoutDeleted(sources: HandoverSources, redact: Redact): Promise<HandoverSources> {
  let { summary, tasks, files } = sources;
  let said: Said[] = [];
  for (const each of sources.said) {
    if (each.kind === "handover" && readClosing(each.text)?.cut.length) {
      const [remains, isCut] = [remainsAfter(each.text, redact), cutIn(each.text)];
      const left = said.map(async (one) => ({ ...one, text: await remains(one.text, one.speaker) }));
      said = (await Promise.all(left)).filter(({ text }) => text);
      summary = await remains(summary);
      tasks = tasks.filter((task) => !isCut(task));
      files = files.filter((file) => !isCut(file));
    }
    said.push(each);
  }
  return { ...sources, said, summary, tasks, files };
}
