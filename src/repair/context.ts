import { join } from "node:path";
import { type Home, type Profile, requireProfile, storeFileOf } from "../hermes/home.ts";
import { Problem } from "../system/problem.ts";
import type { ProblemCode } from "../system/problem-codes.ts";
import { hermesCallText, runProblemText } from "../text/catalog.ts";
import type { Message } from "../text/message.ts";
import { shorten } from "../text/plain.ts";
import type { Plan, Target } from "./plan.ts";
import type { Run } from "./run/run.ts";
import type { Draft } from "./settings-drafts.ts";

/** One line of the acceptance list. `pending` and `blocked` are not failures, but they prove nothing. */
export interface Check {
  check: string;
  target: Target;
  state: "passed" | "failed" | "pending" | "blocked";
  text: Message;
}

export interface StepResult {
  status: "done" | "skipped" | "failed";
  text: Message;
  checks?: Check[];
}

export interface WaitRequest {
  instruction: Message;
  /** Text for the user to copy. */
  toCopy?: string;
  /** No deadline if absent. */
  seconds?: number;
}

/** How a repair talks to whoever started it. */
export interface Guide {
  started(text: Message): void;
  ended(result: StepResult): void;
  /** Asks the user to do something, and polls `done`. False at the deadline, and at once if nobody is there. */
  waitUntil(request: WaitRequest, done: () => boolean | Promise<boolean>): Promise<boolean>;
  /** False if nobody is there to ask. */
  confirm(question: Message): Promise<boolean>;
}

/** What a repair has to work with before it has a run folder. */
export interface RepairContext {
  home: Home;
  runsFolder: string;
  /** The `hermes` command, or null where there is none. */
  launcher: string | null;
  guide: Guide;
  /** Aborted by Ctrl-C. */
  signal: AbortSignal;
  redact(text: string): Promise<string>;
  /** By target, for a plan that changes settings, until the run folder has them. */
  drafts?: Map<string, Draft>;
}

export interface RunContext extends RepairContext {
  run: Run;
  /** The plan's choice, unless `verify` makes another. */
  marker: Plan["marker"];
}

export function profileOf({ home }: Pick<RepairContext, "home">, target: Target): Profile {
  return requireProfile(home, target.profile);
}

/** Also for a profile that was deleted before hermes-fix started, and that a rollback brings back. */
export function storePathOf({ home }: Pick<RepairContext, "home">, target: Target): string {
  return join(home.root, storeFileOf(target.profile));
}

/** For an error that follows a change: a refusal would promise that nothing was changed. */
export function asFailure(error: unknown): unknown {
  return error instanceof Problem ? new Problem("failed", error.code, error.text) : error;
}

export const done = (text: Message): StepResult => ({ status: "done", text });
export const skipped = (text: Message): StepResult => ({ status: "skipped", text });
export const failed = (text: Message): StepResult => ({ status: "failed", text });

export function checkOf(check: string, target: Target, passed: boolean, good: Message, bad: Message): Check {
  return { check, target, state: passed ? "passed" : "failed", text: passed ? good : bad };
}

/** Words of Hermes, a Bot or the user, made fit to show. Secrets go first, since half of one is not recognised. */
export async function quote({ redact }: Pick<RepairContext, "redact">, text: string): Promise<string> {
  return shorten(await redact(text), 300);
}

export function launcherOf({ launcher }: Pick<RepairContext, "launcher">): string {
  if (!launcher) throw refusal("no_hermes", hermesCallText.notFound());
  return launcher;
}

export function desktopDataOf({ home }: Pick<RepairContext, "home">): string {
  if (home.desktopData === null) throw new Problem("refused", "no_desktop_data", runProblemText.noDesktopData());
  return home.desktopData;
}

export const refusal = (code: ProblemCode, text: Message): Problem => new Problem("refused", code, text);
