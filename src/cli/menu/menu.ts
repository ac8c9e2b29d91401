import { type Checked, checkHome } from "../../app/check.ts";
import { diagnosisPlaybook } from "../../playbook/diagnosis-playbook.ts";
import { Problem } from "../../system/problem.ts";
import { menuText } from "../../text/catalog.ts";
import { Declined } from "../cancel.ts";
import { run as repairCommand } from "../commands/repair.ts";
import type { Invocation } from "../invocation.ts";
import { exitStatus } from "../options.ts";
import { askChoice, openFrame } from "../prompts.ts";
import { blank } from "../terminal.ts";
import { activityLines, reportLines } from "../views/report-view.ts";
import { stepLine } from "../views/run-view.ts";
import { changeModel, openThePage, reportBug, schedule, search, undo } from "./errands.ts";
import { fix } from "./fix.ts";

/** In the menu's order. */
const entries = { fix, page: openThePage, model: changeModel, undo, search, schedule, report: reportBug };
type Entry = keyof typeof entries;

/** These would reach past the sample home, to the user's own Hermes or scheduler. */
const notInDemo: Entry[] = ["model", "schedule"];

async function carryOut(invocation: Invocation, entry: Entry, checked: Checked): Promise<void> {
  const { terminal, isDemo } = invocation;
  try {
    if (isDemo && notInDemo.includes(entry)) terminal.print([{ text: menuText.notInDemo() }]);
    else await entries[entry](invocation, checked);
  } catch (error) {
    if (error instanceof Declined) return;
    if (!(error instanceof Problem)) throw error;
    terminal.print([stepLine({ status: "failed", text: error.text })]);
  }
  // The Bots' state would push what just happened off a small screen.
  if (entry !== "page") await askChoice(terminal, menuText.next(), [{ value: null, label: menuText.toMenu() }]);
}

/** Shows every Bot and the menu, again after each errand, until the user quits. */
async function runMenu(invocation: Invocation): Promise<number> {
  const { terminal, selection } = invocation;
  const choices = [...(Object.keys(entries) as Entry[]), "quit" as const].map((value) => ({
    value,
    label: menuText[value](),
  }));
  for (;;) {
    const home = invocation.findHome();
    const checked = await checkHome(home, invocation.runsFolder(home), selection, diagnosisPlaybook());
    openFrame(terminal);
    terminal.print([...reportLines(checked.report, terminal, "brief"), blank, ...activityLines(checked)]);
    const entry = await askChoice(terminal, menuText.ask(), choices);
    if (entry === "quit") return exitStatus.ok;
    await carryOut(invocation, entry, checked);
  }
}

/** The menu needs someone to choose. `--yes` and `--dry-run` mean the repair alone, so neither can change a setting. */
export function openWizard(invocation: Invocation): Promise<number> {
  return invocation.interactive && !invocation.options.dryRun ? runMenu(invocation) : repairCommand(invocation);
}
