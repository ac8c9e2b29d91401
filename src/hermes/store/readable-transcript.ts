import type { Write } from "../../system/files/whole-file.ts";
import { type JsonObject, parseJson, valueAt } from "../../system/json.ts";
import { transcriptText } from "../../text/catalog.ts";
import type { Language } from "../../text/language.ts";
import { plainLine } from "../../text/plain.ts";
import { timeText } from "../../text/units.ts";
import { decodeContent, multimodalPrefix, timeOf } from "./messages.ts";

const indent = "    ";
const lineEnd = /\r\n?|\n/g;
const control = /[^\P{Cc}\t\r\n]/gu;

/** For the few stored values that stand in a heading. */
const label = (value: unknown): string => String(value).replace(/[^\w-]/g, "?");

/** Base64 has none of these, and JSON's structure and escapes need them. */
const isEncodedData = (piece: string): boolean => !['"', "\\", " "].some((mark) => piece.includes(mark));

/**
 * Writes a conversation as Markdown, for a person or a Bot to read. All that was said stands in indented code blocks,
 * which nothing inside them can end, so none of it becomes a heading, a link or HTML.
 */
export class ReadableTranscript {
  readonly #write: Write;
  readonly #language: Language;
  #parts: string[] | undefined;
  #inData = false;
  #opened = false;

  constructor(write: Write, language: Language) {
    this.#write = write;
    this.#language = language;
    write(`${transcriptText.opening().shareable(language)}\n`);
  }

  session({ id, title }: JsonObject): void {
    this.#write(`\n# ${label(id)}\n`);
    if (title) this.#block(String(title));
  }

  /** Then `content` with each piece of its text, then `endMessage`. */
  beginMessage({ role, tool_name, timestamp, active, compacted }: JsonObject): void {
    const at = timeOf({ timestamp: Number(timestamp) });
    const heading = [
      label(role),
      tool_name && label(tool_name),
      at && timeText(at),
      active === 0 && compacted === 0 && transcriptText.withdrawn().shareable(this.#language),
    ];
    this.#write(`\n## ${heading.filter(Boolean).join(" · ")}\n`);
    this.#parts = undefined;
    this.#opened = false;
  }

  content(piece: string): void {
    if (!this.#opened && piece.startsWith(multimodalPrefix)) this.#parts ??= [];
    if (this.#parts) {
      // An image is only counted, so its middle need not be kept.
      const isData = isEncodedData(piece);
      if (!(isData && this.#inData)) this.#parts.push(piece);
      this.#inData = isData;
    } else if (piece) {
      if (!this.#opened) this.#write(`\n${indent}`);
      this.#opened = true;
      this.#quote(piece);
    }
  }

  endMessage({ tool_calls }: JsonObject): void {
    if (this.#opened) this.#write("\n");
    const { text, attachments: count } = decodeContent(this.#parts?.join("") ?? "");
    if (text) this.#block(text);
    if (count > 0) this.#write(`\n${transcriptText.attachments({ count }).shareable(this.#language)}\n`);
    if (!tool_calls) return;
    this.#write(`\n${transcriptText.toolCalls().shareable(this.#language)}\n`);
    const calls = typeof tool_calls === "string" && parseJson(tool_calls);
    if (!Array.isArray(calls)) this.#write(`\n${transcriptText.seeExactCopy().shareable(this.#language)}\n`);
    else for (const call of calls) this.#block(JSON.stringify(valueAt(call, "function") ?? call));
  }

  #block(text: string): void {
    this.#write(`\n${indent}`);
    this.#quote(text);
    this.#write("\n");
  }

  #quote(text: string): void {
    this.#write(text.replace(control, plainLine).replace(lineEnd, `\n${indent}`));
  }
}
