import { existsSync } from "node:fs";
import { diagnose } from "../diagnosis/diagnose.ts";
import { membersIn } from "../diagnosis/report.ts";
import type { DiagnosisPlaybook } from "../diagnosis/settings.ts";
import type { Selection, Survey } from "../diagnosis/survey.ts";
import { isWholeHome, narrow } from "../diagnosis/survey.ts";
import type { Home } from "../hermes/home.ts";
import { takeSnapshot } from "../hermes/snapshot/take-snapshot.ts";
import { diagnosisPlaybook } from "../playbook/diagnosis-playbook.ts";
import { keptProbes } from "../repair/run/kept-probes.ts";

export interface Checked extends Survey {
  /** The id of a run that was cut off. */
  unfinished: string | null;
  /** Another hermes-fix is changing this home now. */
  inProgress: boolean;
  needsAttention: boolean;
}

/** Reads files only. */
export async function surveyHome(
  home: Home,
  runsFolder: string,
  playbook: DiagnosisPlaybook = diagnosisPlaybook(),
): Promise<Survey> {
  const snapshot = await takeSnapshot(home, { turnsExamined: playbook.thresholds.turns_examined });
  const probes = new Map(home.profiles.map((profile) => [profile.name, keptProbes(runsFolder, home, profile)]));
  return { home, snapshot, report: diagnose(snapshot, playbook, probes) };
}

async function stateOfRuns(runsFolder: string): Promise<Pick<Checked, "unfinished" | "inProgress">> {
  if (!existsSync(runsFolder)) return { unfinished: null, inProgress: false };
  const { readActivity } = await import("../repair/run/activity.ts");
  const { cutOff, inProgress } = readActivity(runsFolder);
  return { unfinished: cutOff?.id ?? null, inProgress };
}

export async function checkHome(
  home: Home,
  runsFolder: string,
  selection: Selection,
  playbook: DiagnosisPlaybook,
): Promise<Checked> {
  const survey = narrow(await surveyHome(home, runsFolder, playbook), selection);
  // A profile that cannot be read is red, even though no room can list it.
  const unreadable =
    isWholeHome(selection) &&
    [...survey.snapshot.profiles.values()].some(({ storeProblem, config }) => storeProblem ?? config.problem);
  const needsAttention = unreadable || membersIn(survey.report).some(({ colour }) => colour === "red");
  return { ...survey, ...(await stateOfRuns(runsFolder)), needsAttention };
}
