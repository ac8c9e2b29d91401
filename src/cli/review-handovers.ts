import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { handoversOf, largestNoteBytes, type ShownHandover } from "../app/handovers.ts";
import type { HandoverChange } from "../repair/handover/planned.ts";
import type { Proposal } from "../repair/planning/make-plan.ts";
import { readTextFile } from "../system/files/text-file.ts";
import { Problem } from "../system/problem.ts";
import { handoverText } from "../text/catalog.ts";
import { shorten } from "../text/plain.ts";
import { askChoice, askText } from "./prompts.ts";
import type { Line, Terminal } from "./terminal.ts";
import { warning } from "./terminal.ts";
import { heading } from "./views/run-view.ts";

const largestEditBytes = 1024 * 1024;
const linesPreviewed = 8;

const asLine = (text: string): Line => ({ lead: "│ ", text, style: "dim" });

function preview(handover: ShownHandover): Line[] {
  const lines = handover.text.split("\n").slice(1).filter(Boolean);
  const shown = [...lines.slice(0, linesPreviewed).map((line) => shorten(line, 160)), "…"];
  return [...heading(handoverText.heading(handover)), ...(lines.length > linesPreviewed ? shown : lines).map(asLine)];
}

/** In the program that the system opens text files with, which needs no knowledge of a terminal. */
async function edited(terminal: Terminal, text: string): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), "hermes-fix-handover-"));
  const path = join(folder, "handover.txt");
  try {
    writeFileSync(path, `${text}\n`, { mode: 0o600 });
    terminal.print([{ text: path, verbatim: true }]);
    const { default: open } = await import("open");
    // Where nothing can open it, the user has its path.
    (await open(path).catch(() => null))?.on("error", () => {});
    for (;;) {
      await askText(terminal, handoverText.askSaved(), largestNoteBytes);
      try {
        return readTextFile(path, largestEditBytes);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        terminal.print([warning(error.text)]);
      }
    }
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Shows each Bot's handover, and plans again after each change to one. */
export async function reviewHandovers(
  terminal: Terminal,
  first: Proposal,
  replan: (changes: Record<string, HandoverChange>) => Promise<Proposal>,
): Promise<Proposal> {
  const changes: Record<string, HandoverChange> = {};
  const choices = (["keep", "read", "add", "edit"] as const).map((value) => ({ value, label: handoverText[value]() }));
  let proposal = first;
  for (const { key } of handoversOf(first.plan)) {
    for (let choice = ""; choice !== "keep";) {
      const handover = handoversOf(proposal.plan).find((each) => each.key === key);
      if (!handover) break;
      terminal.print(choice === "read" ? handover.text.split("\n").map(asLine) : preview(handover));
      choice = await askChoice(terminal, handoverText.askReview(handover), choices);
      const { note = "", text } = changes[key] ?? {};
      if (choice === "edit") changes[key] = { note, text: await edited(terminal, handover.text) };
      else if (choice === "add") {
        const added = await askText(terminal, handoverText.askAddition(handover), largestNoteBytes);
        // Below the opening paragraph, where the preview begins.
        const withAddition = text?.replace(/\r?\n|$/, (end) => `\n\n${added}${end}`);
        changes[key] = withAddition === undefined ? { note: `${note}\n\n${added}` } : { note, text: withAddition };
      } else continue;
      proposal = await replan(changes);
    }
  }
  return proposal;
}
