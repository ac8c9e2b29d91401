import { join } from "node:path";
import fs from "fs-extra";
import type { Checked } from "../../app/check.ts";
import { readHistory } from "../../app/history.ts";
import { scheduleStatus } from "../../app/schedule.ts";
import { routeRoles } from "../../hermes/config/route-roles.ts";
import { storageProblem } from "../../system/files/storage-problem.ts";
import { actionText, cureText, markdownText, menuText } from "../../text/catalog.ts";
import { timeText } from "../../text/units.ts";
import { run as rollbackCommand } from "../commands/rollback.ts";
import { run as scheduleCommand } from "../commands/schedule.ts";
import { run as searchCommand } from "../commands/search.ts";
import type { Invocation } from "../invocation.ts";
import { hermesIssues, markdownReport } from "../markdown-report.ts";
import { openPage } from "../open-page.ts";
import type { ScheduleOptions } from "../options.ts";
import { askChoice, askOrGoBack, askRequired, askText, longestAnswerBytes } from "../prompts.ts";
import { blank } from "../terminal.ts";
import { switchModel } from "./route-cures.ts";

export function openThePage(invocation: Invocation): Promise<void> {
  return openPage(
    invocation,
    { allowRepair: !invocation.isDemo },
    () => askChoice(invocation.terminal, menuText.pageIsOpen(), [{ value: null, label: menuText.closePage() }]),
    menuText.pageAddress(),
  );
}

export async function changeModel(invocation: Invocation, { home }: Checked): Promise<void> {
  const { terminal } = invocation;
  const bots = home.profiles.map(({ name }) => ({ value: name, label: name }));
  const profile = await askOrGoBack(terminal, menuText.askBot(), bots);
  const roles = routeRoles.map((role) => ({ value: role, label: cureText[role]() }));
  await switchModel(invocation, profile, await askOrGoBack(terminal, menuText.askRole(), roles));
}

export async function undo(invocation: Invocation, { home }: Checked): Promise<void> {
  const { terminal } = invocation;
  const runs = readHistory(invocation.runsFolder(home))
    .runs.filter(({ canUndo }) => canUndo)
    .map(({ summary: { id, startedAt, members } }) => {
      const changes = members.map(({ profile, action }) => `${profile} (${terminal.say(actionText[action]())})`);
      return { value: id, label: `${timeText(startedAt)}  ${[...new Set(changes)].join(", ")}` };
    });
  if (runs.length === 0) return terminal.print([{ text: menuText.nothingToUndo() }]);
  await rollbackCommand(invocation.forWholeHome(), await askOrGoBack(terminal, menuText.askRun(), runs));
}

export async function search(invocation: Invocation): Promise<void> {
  await searchCommand(invocation, await askRequired(invocation.terminal, menuText.askWords()));
}

export async function schedule(invocation: Invocation, { home }: Checked): Promise<void> {
  const { terminal } = invocation;
  const isOff = scheduleStatus(home).state === "off";
  if (isOff) terminal.print([{ text: menuText.scheduleIsOff() }]);
  else await scheduleCommand(invocation, "status");
  const actions = isOff ? (["on"] as const) : (["off", "on"] as const);
  const labels = { on: menuText.turnOn(), off: menuText.turnOff() };
  const choices = actions.map((value) => ({ value, label: labels[value] }));
  const action = await askOrGoBack(terminal, menuText.askSchedule(), choices);
  const notify = action === "on" && (await askText(terminal, menuText.askNotify(), longestAnswerBytes));
  await scheduleCommand(invocation.with<ScheduleOptions>(notify ? { notify } : {}), action);
}

export async function reportBug(invocation: Invocation, { report, home }: Checked): Promise<void> {
  const { terminal, options } = invocation;
  const text = markdownReport(report, home, terminal.language, options.hermes);
  const path = join(invocation.runsFolder(home), "..", "bug-report.md");
  try {
    fs.outputFileSync(path, text, { mode: 0o600 });
  } catch (error) {
    throw storageProblem(error, path) ?? error;
  }
  terminal.print([
    blank,
    { text, verbatim: true },
    { text: menuText.reportSaved() },
    { text: path, verbatim: true, style: "cyan" },
    ...(invocation.command("check") === "hermes-fix check" ? [] : [{ text: menuText.reportCommands() }]),
    // Again, since a long report pushes its own opening off the screen.
    { text: markdownText.whereToPost() },
    { text: hermesIssues, verbatim: true, style: "cyan" },
  ]);
}
