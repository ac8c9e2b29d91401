import { styleText } from "node:util";
import type { Language } from "../text/language.ts";
import { Message } from "../text/message.ts";
import { plainLine } from "../text/plain.ts";
import { widthOf, wrap } from "./columns.ts";

export type Style = Parameters<typeof styleText>[0];

export interface Line {
  /** Stands before the text, whose further lines hang under its start. */
  lead?: string;
  leadStyle?: Style | undefined;
  text: Message | string;
  style?: Style;
  /** Is to be copied, so it is neither wrapped nor framed. */
  verbatim?: boolean;
}

export const blank: Line = { text: "" };
export const warning = (text: Message): Line => ({ lead: "▲ ", leadStyle: "yellow", text });
const frameWidth = 3;

/** All text reaches the screen through here, and so no name or log line can act as an escape sequence. */
export class Terminal {
  readonly language: Language;
  /** Lines continue the frame that the wizard's prompts draw. */
  framed = false;
  readonly #stream: NodeJS.WriteStream;

  constructor(language: Language, stream: NodeJS.WriteStream = process.stdout) {
    this.language = language;
    this.#stream = stream;
  }

  /** The columns left for text. Piped output is not wrapped. */
  get width(): number {
    return this.#stream.isTTY
      ? Math.max(40, this.#stream.columns || 80) - (this.framed ? frameWidth : 0) - 1
      : Infinity;
  }

  say(text: Message | string): string {
    return text instanceof Message ? text.in(this.language, plainLine) : plainLine(text);
  }

  render(lines: Line[]): string {
    return lines
      .flatMap((line) => this.#rows(line))
      .map((row) => `${row}\n`)
      .join("");
  }

  print(lines: Line[]): void {
    this.#stream.write(this.render(lines));
  }

  printJson(value: unknown, indent = 2): void {
    // JSON leaves these control characters as they are, and some terminals obey them.
    this.#stream.write(`${JSON.stringify(value, null, indent).replace(/[\u007f-\u009f]/g, plainLine)}\n`);
  }

  #paint(style: Style | undefined, text: string): string {
    return style && text && this.#stream.isTTY && this.#stream.hasColors() ? styleText(style, text) : text;
  }

  #rows({ lead = "", leadStyle, text, style, verbatim }: Line): string[] {
    if (verbatim)
      return String(text)
        .split("\n")
        .map((row) => this.#paint(style, plainLine(row)));
    const frame = this.framed ? `${this.#paint("gray", "│")}  ` : "";
    const shownLead = plainLine(lead);
    const indent = widthOf(shownLead);
    const said = this.say(text);
    return (this.width === Infinity ? [said] : wrap(said, this.width - indent)).map((row, index) =>
      (
        frame +
        (index === 0 ? this.#paint(leadStyle, shownLead) : " ".repeat(indent)) +
        this.#paint(style, row)
      ).trimEnd(),
    );
  }
}
