import {
  planSchedule,
  type ScheduleRequest,
  type ScheduleStatus,
  scheduleStatus,
  setSchedule,
} from "../../app/schedule.ts";
import { findLauncher } from "../../hermes/gateway/launcher.ts";
import { shellLine } from "../../system/own-command.ts";
import { Problem } from "../../system/problem.ts";
import { minutesBetweenChecks as minutes } from "../../system/scheduler/scheduler.ts";
import { scheduleText } from "../../text/catalog.ts";
import { timeText } from "../../text/units.ts";
import { Invocation } from "../invocation.ts";
import { exitStatus, type ScheduleOptions } from "../options.ts";
import { requireConsent } from "../prompts.ts";
import type { Line } from "../terminal.ts";
import { warning } from "../terminal.ts";

type Scheduling = Invocation<ScheduleOptions>;

function requestOf(invocation: Scheduling): ScheduleRequest {
  const { options, selection, terminal } = invocation;
  const home = invocation.findHome();
  const places = { home, runsFolder: invocation.runsFolder(home), launcher: findLauncher(home, options.hermes) };
  return { ...places, language: terminal.language, selection, notify: options.notify };
}

function statusLines({ state, notify, lastRunAt, lastUpkeepStatus, alertError }: ScheduleStatus): Line[] {
  if (state !== "on") return [state === "off" ? { text: scheduleText.off() } : warning(scheduleText.broken())];
  return [
    { text: notify ? scheduleText.onWithAlerts({ target: notify, minutes }) : scheduleText.on() },
    { text: lastRunAt === null ? scheduleText.neverRan() : scheduleText.lastRan({ time: timeText(lastRunAt) }) },
    ...(lastUpkeepStatus ? [warning(scheduleText.upkeepFailed())] : []),
    ...(alertError ? [warning(scheduleText.alertFailed({ error: alertError }))] : []),
  ];
}

function show({ options, terminal }: Scheduling, status: ScheduleStatus): number {
  if (options.json) terminal.printJson({ format: 1, ...status });
  else terminal.print(statusLines(status));
  return status.state === "broken" ? exitStatus.attention : exitStatus.ok;
}

async function turnOn(invocation: Scheduling): Promise<number> {
  const { options, terminal, platform } = invocation;
  const request = requestOf(invocation);
  const plan = await planSchedule(request);
  const { scheduler, command, sender } = plan;
  const notify = request.notify ?? null;
  if (!options.json) {
    terminal.print([
      { text: scheduleText.plan() },
      ...(notify && sender ? [{ text: scheduleText.planAlerts({ target: notify, sender, minutes }) }] : []),
      { text: shellLine(command, platform), verbatim: true, style: "dim" },
    ]);
  } else if (options.dryRun) terminal.printJson({ format: 1, scheduler, planned: "on", command, notify });
  if (options.dryRun) return exitStatus.ok;
  await requireConsent(invocation, scheduleText.askOn());
  return show(invocation, setSchedule(request.home, plan));
}

async function turnOff(invocation: Scheduling): Promise<number> {
  const { options, terminal } = invocation;
  const home = invocation.findHome();
  const status = scheduleStatus(home);
  if (status.state === "off") return show(invocation, status);
  if (!options.json) terminal.print([{ text: scheduleText.planOff() }]);
  else if (options.dryRun) terminal.printJson({ format: 1, ...status, planned: "off" });
  if (options.dryRun) return exitStatus.ok;
  await requireConsent(invocation, scheduleText.askOff());
  return show(invocation, setSchedule(home, null));
}

async function runJob(invocation: Scheduling): Promise<number> {
  const { options, terminal } = invocation;
  let status: number | undefined;
  const upkeep = async (): Promise<number> => {
    const repair = await import("./repair.ts");
    status = await repair.run(new Invocation({ ...options, unattended: true, yes: true }, terminal.language));
    return status;
  };
  if (options.dryRun) return upkeep();
  const { runScheduledJob } = await import("../../app/scheduled-job.ts");
  const { alertError } = await runScheduledJob(requestOf(invocation), upkeep);
  if (options.json && status === undefined) terminal.printJson({ format: 1, alertError });
  if (!options.json && alertError) terminal.print([warning(scheduleText.alertFailed({ error: alertError }))]);
  return alertError ? exitStatus.failed : (status ?? exitStatus.ok);
}

export async function run(invocation: Scheduling, given = "status"): Promise<number> {
  const action = given.toLowerCase();
  if (action === "on") return turnOn(invocation);
  if (action === "run") return runJob(invocation);
  if (invocation.options.notify === undefined) {
    if (action === "off") return turnOff(invocation);
    if (action === "status") return show(invocation, scheduleStatus(invocation.findHome()));
  }
  throw new Problem("usage", "usage", scheduleText.usage());
}
