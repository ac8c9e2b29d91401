import { scheduleText } from "../../text/catalog.ts";
import type { Message } from "../../text/message.ts";
import { Problem } from "../problem.ts";

export const upkeepTime = { hour: 4, minute: 30 };
export const minutesBetweenChecks = 15;

export interface Job {
  /** The program, by its full path, and its arguments. */
  command: string[];
  /** Every `minutesBetweenChecks`, rather than daily at `upkeepTime`. */
  frequent: boolean;
}

/** The system's scheduler, as far as one job of ours goes. It touches no other. */
export interface Scheduler {
  kind: "cron" | "launchd" | "task_scheduler";
  /** `enabled` is false for a job that is there but switched off. */
  read(): { command: string[]; enabled: boolean } | null;
  /** Replaces the job if it is there. */
  install(job: Job): void;
  remove(): void;
}

export function schedulerFailed(tool: string, detail: string | Message): Problem {
  return new Problem("failed", "scheduler_failed", scheduleText.schedulerFailed({ tool, detail }));
}
