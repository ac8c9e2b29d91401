import { checkHome } from "../app/check.ts";
import { curesFor } from "../app/cures.ts";
import type { MemberReport } from "../diagnosis/report.ts";
import { isWholeHome } from "../diagnosis/survey.ts";
import { findLauncher } from "../hermes/gateway/launcher.ts";
import { redactorFor } from "../hermes/secrets.ts";
import { diagnosisPlaybook } from "../playbook/diagnosis-playbook.ts";
import { dashboardText, pageLabels, pageText, reportText, runProblemText } from "../text/catalog.ts";
import type { Language } from "../text/language.ts";
import type { Message } from "../text/message.ts";
import type { DashboardContext } from "./context.ts";
import { redacted } from "./outgoing.ts";
import { overviewOf } from "./overview.ts";
import { pastRuns } from "./past-runs.ts";
import { repairPreviewer } from "./repair-preview.ts";
import { sectionsOf } from "./sections.ts";
import type { Labels, View } from "./view.ts";

function labelsIn(language: Language): Labels {
  return Object.fromEntries(Object.entries(pageLabels).map(([key, label]) => [key, label().in(language)])) as Labels;
}

/** Reads files only. */
export async function buildView(context: DashboardContext): Promise<View> {
  const { language, selection, allowsRepair } = context;
  const home = context.findHome();
  const runsFolder = context.runsFolder(home);
  const playbook = diagnosisPlaybook();
  const checked = await checkHome(home, runsFolder, selection, playbook);
  const { report, inProgress, unfinished } = checked;
  const planner = { runsFolder, launcher: findLauncher(home, context.hermes), redact: redactorFor(home) };
  // No other repair can start until that run is over.
  const preview = inProgress || unfinished ? async () => null : repairPreviewer(checked, planner, context);
  const wizardCures = (member: MemberReport): boolean =>
    ["red", "yellow"].includes(member.colour) && curesFor(checked, member).some(({ kind }) => kind !== "repair");
  const sections = await sectionsOf(report, {
    ...context,
    preview,
    wizardCures,
    highAt: playbook.thresholds.compress_at,
  });
  const { runs, warnings } = pastRuns(runsFolder, context);
  warnings.push(...report.findings.map(({ text }) => text));
  if (sections.length === 0) warnings.push(reportText.empty());
  if (!isWholeHome(selection)) warnings.push(pageText.onlyPart());
  const cutOffText = allowsRepair ? pageText.cutOff : runProblemText.unfinished;
  const view: View = {
    ...overviewOf(checked, context),
    labels: labelsIn(language),
    allowsRepair,
    inProgress: inProgress ? runProblemText.inProgress().in(language) : null,
    cutOff: unfinished ? { run: unfinished, text: cutOffText({ id: unfinished }).in(language) } : null,
    home: home.root,
    warnings: warnings.map((warning) => warning.in(language)),
    sections,
    runs,
  };
  return redacted(view, planner.redact);
}

/** Stands in for the view while the home cannot be read, so that old verdicts never pass for current ones. */
export function faultView(fault: Message, { language, allowsRepair }: DashboardContext): View {
  return {
    labels: labelsIn(language),
    allowsRepair,
    inProgress: null,
    cutOff: null,
    headline: [{ text: dashboardText.unreadable().in(language) }],
    colour: "red",
    counts: [],
    home: "",
    warnings: [fault.in(language)],
    sections: [],
    runs: null,
  };
}
