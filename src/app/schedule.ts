import { existsSync, realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Selection } from "../diagnosis/survey.ts";
import { narrow } from "../diagnosis/survey.ts";
import type { Home } from "../hermes/home.ts";
import { senderFor } from "../hermes/messaging/send.ts";
import { optionalJsonObject } from "../system/files/json-file.ts";
import { runsFolder } from "../system/folders.ts";
import { asObject, asText } from "../system/json.ts";
import { ifReadable, Problem } from "../system/problem.ts";
import { cron } from "../system/scheduler/cron.ts";
import { launchd } from "../system/scheduler/launchd.ts";
import { type Job, type Scheduler, schedulerFailed } from "../system/scheduler/scheduler.ts";
import { taskScheduler } from "../system/scheduler/task-scheduler.ts";
import { scheduleText } from "../text/catalog.ts";
import type { Language } from "../text/language.ts";
import type { Alerted } from "./alerts.ts";
import { surveyHome } from "./check.ts";

export interface ScheduleRequest {
  home: Home;
  runsFolder: string;
  /** The `hermes` command, where one is installed. */
  launcher: string | null;
  language: Language;
  selection: Selection;
  /** A target of `hermes send`. */
  notify: string | undefined;
}

/** What the job keeps from one run to the next. Times are epoch milliseconds. */
export interface JobRecord {
  lastRunAt: number | null;
  lastUpkeepAt: number | null;
  /** The exit status of the latest upkeep. */
  lastUpkeepStatus: number | null;
  /** Why the latest alert has not been sent yet. */
  alertError: string | null;
  alerted: Alerted;
}

export interface ScheduleStatus extends Omit<JobRecord, "alerted"> {
  scheduler: Scheduler["kind"];
  /** `broken`: the job is there but cannot run, as it is switched off or a file that it names is gone. */
  state: "on" | "off" | "broken";
  command: string[] | null;
  notify: string | null;
}

const jobName = (home: Home): string => `hermes-fix-${basename(runsFolder("", home))}`;

export const recordPath = (home: Home, folder: string): string => join(folder, jobName(home), "job.json");

export function readRecord(path: string): JobRecord {
  const stored = optionalJsonObject(path);
  const number = (value: unknown): number | null => (typeof value === "number" ? value : null);
  return {
    lastRunAt: number(stored.lastRunAt),
    lastUpkeepAt: number(stored.lastUpkeepAt),
    lastUpkeepStatus: number(stored.lastUpkeepStatus),
    alertError: asText(stored.alertError),
    alerted: Object.fromEntries(
      Object.entries(asObject(stored.alerted)).map(([bot, ids]) => [bot, [ids].flat().map(String)]),
    ),
  };
}

function schedulerFor(home: Home): Scheduler {
  return { linux: cron, macos: launchd, windows: taskScheduler }[home.platform.system](jobName(home), home.platform);
}

/** By these a running Hermes and its settings are found, and a scheduler passes on none of the user's variables. */
const carriedVariables = ["HERMES_GATEWAY_LOCK_DIR", "HERMES_MANAGED_DIR", "XDG_STATE_HOME"];
/** A package manager's link outlives an upgrade, and the versioned folder behind it does not. */
const nodeLinks = ["/opt/homebrew/bin/node", "/usr/local/bin/node", "/home/linuxbrew/.linuxbrew/bin/node"];

/** Starts this very program with no PATH and from any folder. */
function programWords({ platform: { system, env } }: Home): string[] {
  const node = nodeLinks.find((link) => ifReadable(() => realpathSync(link)) === process.execPath) ?? process.execPath;
  const variables = carriedVariables.flatMap((name) =>
    system !== "windows" && env[name] ? `${name}=${env[name]}` : [],
  );
  return [...(variables.length > 0 ? ["/usr/bin/env", ...variables] : []), node, realpathSync(process.argv[1] ?? "")];
}

export interface SchedulePlan extends Job {
  scheduler: Scheduler["kind"];
  /** The profile whose messaging account sends the alerts. */
  sender: string | null;
}

/** Reads files only. */
export async function planSchedule(request: ScheduleRequest): Promise<SchedulePlan> {
  const { home, launcher, selection, notify } = request;
  if (notify !== undefined && !/^[a-z][\w-]*(:.+)?$/i.test(notify))
    throw new Problem("usage", "usage", scheduleText.badTarget({ target: notify }));
  if (notify && !launcher) throw new Problem("refused", "no_hermes", scheduleText.needsHermes());
  // A misspelt room must be refused now, and not unseen each night.
  if (selection.room ?? selection.chat ?? selection.members[0])
    narrow(await surveyHome(home, request.runsFolder), selection);
  const flags = [
    ["--home", home.root],
    ["--backup-dir", join(request.runsFolder, "..")],
    ["--desktop-data", home.desktopData],
    ["--hermes", launcher],
    ["--lang", request.language],
    ["--room", selection.room],
    ["--chat", selection.chat],
    ...selection.members.map((member) => ["--member", member]),
    ["--notify", notify],
  ].filter((pair): pair is string[] => Boolean(pair[1]));
  const command = [...programWords(home), "schedule", "run", ...flags.flat()];
  const unfit = command.find((word) => /\p{Cc}/u.test(word));
  if (unfit) throw new Problem("usage", "usage", scheduleText.controlCharacter({ word: unfit }));
  const sender = notify ? senderFor(home, notify).name : null;
  return { scheduler: schedulerFor(home).kind, command, frequent: Boolean(notify), sender };
}

/** As the scheduler itself has it. */
export function scheduleStatus(home: Home): ScheduleStatus {
  const scheduler = schedulerFor(home);
  const job = scheduler.read();
  const command = job?.command ?? [];
  const given = (flag: string): string | null => (command.includes(flag) && command[command.indexOf(flag) + 1]) || null;
  const start = command.indexOf("schedule");
  const files = [command[start - 2] ?? "", command[start - 1] ?? "", given("--hermes"), given("--desktop-data")];
  const canRun = job?.enabled && files.every((file) => file === null || existsSync(file));
  const backupDir = given("--backup-dir");
  const { alerted: _, ...record } = readRecord(backupDir ? recordPath(home, runsFolder(backupDir, home)) : "");
  const state = job ? (canRun ? "on" : "broken") : "off";
  return { scheduler: scheduler.kind, state, command: job && command, notify: given("--notify"), ...record };
}

/** Installs the home's one job, in place of any earlier one, or with null removes it. Then reads it back. */
export function setSchedule(home: Home, job: Job | null): ScheduleStatus {
  const scheduler = schedulerFor(home);
  if (job) scheduler.install(job);
  else if (scheduler.read()) scheduler.remove();
  const status = scheduleStatus(home);
  if (status.state !== "broken" && isDeepStrictEqual(status.command, job?.command ?? null)) return status;
  throw schedulerFailed(scheduler.kind, scheduleText.notKept());
}
