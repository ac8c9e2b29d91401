import { randomBytes } from "node:crypto";

// How each kind of prompt is told from the others by its text.

/** Desktop begins each room prompt with this, and then the room's name. */
export const roomHeader = "[Group chat:";

/** How hermes-fix begins a turn that no room may show. */
export const privateTurnOpening = "[System: hermes-fix";

/** The code that a marker asks the Bot to repeat. */
export const markerNonce = /HF-[0-9a-f]{8}\b/;

/** How a marker asks for its code. */
export const codeRequest = "Reply with only this code:";

export function isMarker(prompt: string): boolean {
  return prompt.startsWith(privateTurnOpening) || markerNonce.test(prompt);
}

/** A room's prompt without the header and the rules that every prompt repeats. */
export function saidIn(prompt: string): string {
  return (
    prompt.replace(/^\[(Group chat|Discussion): .*\n+(New messages.*\n)?/, "").split(/\n[ \t]*Rules for this /)[0] ?? ""
  );
}

export function newMarkerNonce(): string {
  return `HF-${randomBytes(4).toString("hex")}`;
}

/** Models dress the code up, or change its case. An error that quotes the request has not given it back. */
export function givesCode(reply: string, nonce: string): boolean {
  const bare = (text: string): string =>
    text
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[^a-z\d]/g, "");
  return bare(reply).includes(bare(nonce)) && !reply.includes(codeRequest);
}

/** The code that this prompt asks of its Bot. A room also shows a marker to other Bots, and above later messages. */
export function codeAskedBy(prompt: string): string | null {
  const said = saidIn(prompt).split("[CONTEXT HANDOVER")[0]?.trim() ?? "";
  const nonce = new RegExp(`${codeRequest} (${markerNonce.source})\\]?$`).exec(said)?.[1];
  const own = /^\[(?:Group chat|Discussion): .*?\] You are (@[^\s,]+)/.exec(prompt)?.[1];
  return nonce && (!own || said.split("\n").at(-1)?.includes(`${own} hermes-fix`)) ? nonce : null;
}
