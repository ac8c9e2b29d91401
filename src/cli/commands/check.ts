import { existsSync } from "node:fs";
import { membersIn } from "../../diagnosis/report.ts";
import type { Home } from "../../hermes/home.ts";
import { checkPlaybook, type DiagnosisPlaybook } from "../../playbook/diagnosis-playbook.ts";
import { PlaybookFile } from "../../playbook/playbook-file.ts";
import { narrow, type Survey, surveyHome } from "../../playbook/survey.ts";
import { runText } from "../../text/catalog.ts";
import type { Invocation } from "../invocation.ts";
import { exitStatus } from "../options.ts";
import type { Line } from "../terminal.ts";
import { reportLines } from "../views/report-view.ts";

export interface Checked extends Survey {
  /** A run that was cut off. */
  unfinished: string | null;
}

async function unfinishedRunId(invocation: Invocation, home: Home): Promise<string | null> {
  const folder = invocation.runsFolder(home);
  if (!existsSync(folder)) return null;
  const { unfinishedRun } = await import("../../repair/run/runs.ts");
  return unfinishedRun(folder)?.id ?? null;
}

async function checkOnce(invocation: Invocation, playbook: DiagnosisPlaybook): Promise<Checked> {
  const home = invocation.findHome();
  return {
    ...narrow(await surveyHome(home, playbook), invocation.selection),
    unfinished: await unfinishedRunId(invocation, home),
  };
}

async function checkLines({ terminal, options }: Invocation, { report, unfinished }: Checked): Promise<Line[]> {
  const lines = reportLines(report, terminal, options.details ? "details" : "full").slice(1);
  if (!unfinished) return lines;
  return [{ lead: "▲ ", leadStyle: "yellow", text: runText.unfinished({ id: unfinished }) }, ...lines];
}

export async function run(invocation: Invocation): Promise<number> {
  const { options, terminal } = invocation;
  const playbook = checkPlaybook(
    options.playbook === undefined ? undefined : new PlaybookFile(invocation.path(options.playbook)),
  );
  const check = (): Promise<Checked> => checkOnce(invocation, playbook);
  if (options.watch) {
    const { watch } = await import("../watch.ts");
    return watch(invocation, check, (checked) => checkLines(invocation, checked));
  }
  const checked = await check();
  const { report, home, snapshot, unfinished } = checked;
  if (options.json) {
    terminal.printJson({ ...report, unfinished });
  } else if (options.markdown) {
    const { markdownReport } = await import("../markdown-report.ts");
    process.stdout.write(markdownReport(report, home, terminal.language));
  } else {
    terminal.print(await checkLines(invocation, checked));
  }
  // A profile that cannot be read is red, even though no room can list it.
  const isWhole = (options.room ?? options.chat ?? options.member) === undefined;
  const unreadable =
    isWhole && [...snapshot.profiles.values()].some(({ storeProblem, config }) => storeProblem ?? config.problem);
  return unreadable || membersIn(report).some(({ colour }) => colour === "red") ? exitStatus.attention : exitStatus.ok;
}
