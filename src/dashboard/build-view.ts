import { surveyHome } from "../app/check.ts";
import { narrow } from "../diagnosis/survey.ts";
import { redactorFor } from "../hermes/secrets.ts";
import { dashboardText, pageLabels, reportText } from "../text/catalog.ts";
import type { Language } from "../text/language.ts";
import type { Message } from "../text/message.ts";
import type { DashboardContext } from "./context.ts";
import { overviewOf } from "./overview.ts";
import { pastRuns } from "./past-runs.ts";
import { repairPreviewer } from "./repair-preview.ts";
import { sectionsOf } from "./sections.ts";
import type { Labels, View } from "./view.ts";

function labelsIn(language: Language): Labels {
  return Object.fromEntries(Object.entries(pageLabels).map(([key, label]) => [key, label().in(language)])) as Labels;
}

/** One pass over all that is sent, so that no field can be forgotten. Commands hold only ids and paths, and must stay exact. */
async function redacted(view: View, redact: (text: string) => Promise<string>): Promise<View> {
  const clean = new Map<string, string>();
  const isText = (key: string, value: unknown): value is string => typeof value === "string" && !/command$/i.test(key);
  const json = JSON.stringify(view, (key, value) => {
    if (isText(key, value)) clean.set(value, "");
    return value;
  });
  for (const text of clean.keys()) clean.set(text, await redact(text));
  return JSON.parse(json, (key, value) => (isText(key, value) ? clean.get(value) : value));
}

/** Reads files only. */
export async function buildView(context: DashboardContext): Promise<View> {
  const { language } = context;
  const home = context.findHome();
  const whole = await surveyHome(home);
  const { report } = narrow(whole, context.selection);
  const planner = { runsFolder: context.runsFolder(home), launcher: context.launcher(home), redact: redactorFor(home) };
  const sections = await sectionsOf(report, repairPreviewer(whole, planner, context), language);
  const { runs, warnings } = pastRuns(planner.runsFolder, context);
  warnings.push(...report.findings.map(({ text }) => text), ...(sections.length === 0 ? [reportText.empty()] : []));
  const view = {
    ...overviewOf(report, language),
    labels: labelsIn(language),
    home: home.root,
    warnings: warnings.map((warning) => warning.in(language)),
    sections,
    runs,
  };
  return redacted(view, planner.redact);
}

/** Stands in for the view while the home cannot be read, so that old verdicts never pass for current ones. */
export function faultView(fault: Message, language: Language): View {
  return {
    labels: labelsIn(language),
    headline: dashboardText.unreadable().in(language),
    colour: "red",
    counts: [],
    home: "",
    warnings: [fault.in(language)],
    sections: [],
    runs: null,
  };
}
