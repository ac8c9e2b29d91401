import { html, nothing, type TemplateResult } from "lit-html";
import type { Colour } from "../../diagnosis/report.ts";
import type { Labels, Note } from "../view.ts";

/** Each colour has a shape of its own, for those who cannot tell the colours apart. */
const iconPaths: Record<Colour, string> = {
  green: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M8 12.4l2.8 2.8L16 9.4",
  yellow:
    "M2.5 12S6 5.5 12 5.5 21.5 12 21.5 12 18 18.5 12 18.5 2.5 12 2.5 12M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  purple: "M6 3.5h12M6 20.5h12M7.5 3.5v3.5l9 10v3.5M16.5 3.5v3.5l-9 10v3.5",
  red: "M12 3.5 2.5 20h19zM12 10v4.5M12 17.2v.1",
  grey: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M8 12h8",
};

export function icon(colour: Colour): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${iconPaths[colour]} /></svg>`;
}

export function pill(colour: Colour, text: string): TemplateResult {
  return html`<span class="pill ${colour}">${icon(colour)}${text}</span>`;
}

/** Our sentences put commands and settings between backticks. */
export function prose(text: string): (string | TemplateResult)[] {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
}

export function excerpt(note: Note): TemplateResult | typeof nothing {
  return note.excerpt ? html`<blockquote>${note.excerpt}</blockquote>` : nothing;
}

export function banner(colour: Colour, text: string, more: unknown = nothing): TemplateResult {
  return html`<p class="banner ${colour}">${icon(colour)}<span class="text">${prose(text)}</span>${more}</p>`;
}

export function banners(warnings: string[]): TemplateResult[] {
  return warnings.map((text) => banner("yellow", text));
}

export function numbered(lines: string[]): TemplateResult {
  return html`<ol>${lines.map((line) => html`<li>${prose(line)}</li>`)}</ol>`;
}

/** A second click and a held key are ignored: by then the button may have become one that confirms. */
export function button(label: string, onClick: () => unknown, kind: "primary" | "plain" = "plain"): TemplateResult {
  return html`<button type="button" class=${kind}
    @keydown=${(event: KeyboardEvent) => void (event.repeat && event.key === "Enter" && event.preventDefault())}
    @click=${({ detail }: MouseEvent) => void (detail < 2 && onClick())}>${label}</button>`;
}

const copiedMs = 2000;

async function copy(button: HTMLElement, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    button.classList.add("done");
    setTimeout(() => button.classList.remove("done"), copiedMs);
  } catch {
    // Where the browser keeps the clipboard to itself, the command is left selected for Ctrl-C.
    getSelection()?.selectAllChildren(button.previousElementSibling as Element);
  }
}

export function command(text: string, labels: Labels): TemplateResult {
  return html`<div class="command">
    <code>${text}</code>
    <button type="button" class="primary" aria-live="polite" @click=${(event: Event) => copy(event.currentTarget as HTMLElement, text)}>
      <span class="idle">${labels.copy}</span><span class="after">${labels.copied}</span>
    </button>
  </div>`;
}
