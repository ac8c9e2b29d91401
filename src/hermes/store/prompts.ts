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
