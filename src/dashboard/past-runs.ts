import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Colour } from "../diagnosis/report.ts";
import type { Run } from "../repair/run/run.ts";
import { listRuns } from "../repair/run/runs.ts";
import { type RunSummary, summarise } from "../repair/run/summary.ts";
import { actionText, historyText, runText } from "../text/catalog.ts";
import type { Message } from "../text/message.ts";
import { timeText } from "../text/units.ts";
import type { DashboardContext } from "./context.ts";
import type { PastRun } from "./view.ts";

const shownRuns = 20;

const outcomeColours: Record<RunSummary["outcome"], Colour> = {
  verified: "green",
  unverified: "purple",
  blocked: "purple",
  unfinished: "red",
  rolled_back: "grey",
  refused: "grey",
  cancelled: "grey",
  nothing_to_do: "grey",
};

/** Changes when a run begins, and with each line of its journal. */
export function runsFingerprint(folder: string): string {
  const ids = existsSync(folder) ? readdirSync(folder) : [];
  return ids
    .map((id) => join(folder, id, "journal.jsonl"))
    .map((path) => existsSync(path) && statSync(path).size)
    .join();
}

function pastRun(run: Run, { language, command }: DashboardContext): PastRun {
  const { id, startedAt, kind, outcome, members, backupsDeleted } = summarise(run);
  const what = members.map(({ profile, action, roomName }) =>
    historyText.member({ profile, action: actionText[action](), room: roomName ?? historyText.directChat() }),
  );
  const word = kind === "checkpoint" && outcome === "verified" ? historyText.exported() : historyText[outcome]();
  return {
    id,
    when: timeText(startedAt),
    what: what.map((line) => line.in(language)).join(" · "),
    outcome: word.in(language),
    colour: outcomeColours[outcome],
    undoCommand: run.standingChanges().length > 0 && !backupsDeleted ? command("rollback", id) : null,
  };
}

/** The newest runs, and a warning for each that is damaged or was cut off. */
export function pastRuns(folder: string, context: DashboardContext): { runs: PastRun[]; warnings: Message[] } {
  const { runs, damaged } = listRuns(folder);
  const shown = runs.slice(0, shownRuns).map((run) => pastRun(run, context));
  const unfinished = shown.filter(({ colour }) => colour === outcomeColours.unfinished);
  return {
    runs: shown,
    warnings: [
      ...unfinished.map(({ id }) => runText.unfinished({ id })),
      ...damaged.map(({ problem }) => problem.text),
    ],
  };
}
