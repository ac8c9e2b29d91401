import type { HandoverSources } from "../../hermes/store/handover-sources.ts";
import { tokensInText } from "../../hermes/store/size.ts";
import { allot, clip } from "./fit.ts";
import { quoted } from "./note.ts";

const mostPieces = 8;
/** Hermes gives such a call one minute. */
const largestPiece = 48_000;

export interface Passage {
  label: string;
  text: string;
  tokens: number;
}

/** The conversation in pieces that each fit the window, with room for the summary so far. One model call reads each. */
export function piecesOf({ said }: HandoverSources, window: number): Passage[][] {
  const size = Math.min(window * 0.4, largestPiece);
  const spoken = said.filter(({ kind }) => kind !== "handover");
  const rooms = allot(
    spoken.map(({ text }) => text),
    { amount: size * mostPieces, unit: "tokens" },
  );
  const pieces: Passage[][] = [];
  let left = 0;
  for (const [index, { kind, speaker, text, unanswered, unconfirmed }] of spoken.entries()) {
    if (!rooms[index]) continue;
    const tokens = Math.min(tokensInText(text) + 1, rooms[index], size / 2);
    const label = `${kind === "human" && !unconfirmed ? "USER" : "BOT"} ${speaker}${unanswered ? " (never answered)" : ""}`;
    const cost = tokens + tokensInText(label) + 2;
    if (cost > left) {
      pieces.push([]);
      left = size;
    }
    left -= cost;
    pieces.at(-1)?.push({ label, text, tokens });
  }
  return pieces;
}

export async function pieceText(piece: Passage[], redact: (text: string) => Promise<string>): Promise<string> {
  const passages = piece.map(
    async ({ label, text, tokens }) =>
      `${label}\n${quoted(clip(await redact(text), { amount: tokens, unit: "tokens" }))}`,
  );
  return (await Promise.all(passages)).join("\n\n");
}
