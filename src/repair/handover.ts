import type { RoomEntry } from "../hermes/rooms/room.ts";
import type { HandoverSources } from "../hermes/store/handover-sources.ts";
import { handoverOpening } from "../hermes/store/handover-sources.ts";
import { markerNonce } from "../hermes/store/prompts.ts";
import { handoverText } from "../text/catalog.ts";
import type { Language } from "../text/language.ts";
import type { Message } from "../text/message.ts";
import { shorten } from "../text/plain.ts";

const exchangesKept = 10;
// Long enough that a cut falls far past anything that is kept, so that no secret is split before it is redacted.
const charactersRedacted = 50_000;

export interface HandoverOptions {
  notes: string;
  transcriptPath: string;
  /** Room for what comes from the conversation. The user's own notes are never cut. */
  characters: number;
  language: Language;
  redact(text: string): Promise<string>;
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
  return `${[`${handoverOpening}\n${handoverText.preamble().in(language)}`, ...body].join("\n\n")}\n`;
}

/** For a note that is posted in the room: only what the room already shows, and no mention that would wake a Bot. */
export async function roomHandoverNote(log: RoomEntry[], options: HandoverOptions): Promise<string> {
  const exchanges = log
    .filter(({ text }) => !markerNonce.test(text))
    .map(({ profile, scheduled, text }) => ({ speaker: profile ?? (scheduled ? "scheduled job" : "user"), text }));
  const note = await handoverNote({ summary: "", tasks: [], exchanges, files: [] }, options);
  return note.replaceAll("@", "＠");
}
