import { memberLine, outcomeWord, type RunSummary, readHistory } from "../app/history.ts";
import type { Colour } from "../diagnosis/report.ts";
import type { Message } from "../text/message.ts";
import { timeText } from "../text/units.ts";
import type { DashboardContext } from "./context.ts";
import type { PastRun } from "./view.ts";

const shownRuns = 20;

export const outcomeColours: Record<RunSummary["outcome"], Colour> = {
  verified: "green",
  unverified: "purple",
  blocked: "purple",
  in_progress: "purple",
  unfinished: "red",
  rolled_back: "grey",
  refused: "grey",
  cancelled: "grey",
  nothing_to_do: "grey",
};

function pastRun(summary: RunSummary, canUndo: boolean, { language, command }: DashboardContext): PastRun {
  const { id, startedAt, outcome, members } = summary;
  const what = members.map(memberLine);
  return {
    id,
    when: timeText(startedAt),
    what: what.map((line) => line.in(language)).join(" · "),
    outcome: outcomeWord(summary).in(language),
    colour: outcomeColours[outcome],
    undoCommand: canUndo ? command("rollback", id) : null,
    canVerify: canUndo && (outcome === "unverified" || outcome === "blocked"),
  };
}

/** The newest runs, and a warning for each that is damaged. */
export function pastRuns(folder: string, context: DashboardContext): { runs: PastRun[]; warnings: Message[] } {
  const { runs, damaged } = readHistory(folder, shownRuns);
  return {
    runs: runs.map(({ summary, canUndo }) => pastRun(summary, canUndo, context)),
    warnings: damaged.map(({ problem }) => problem.text),
  };
}
