import { Problem } from "../../system/problem.ts";
import { Message, type MessageData } from "../../text/message.ts";
import { besideBackup, countUnmatched } from "./compare.ts";
import { hasTable } from "./schema.ts";
import { sha256Of, verifiedCopy, writeOver } from "./verified-copy.ts";

// The work that takes as long as a store is large. Jobs and results are plain data, so that they can cross threads.

export function differsFromBackup(path: string, backupPath: string): boolean {
  return besideBackup(
    path,
    backupPath,
    (store) => hasTable(store, "messages") && countUnmatched(store, "saved", null) > 0,
  );
}

interface Tasks {
  backUp: { job: { path: string; to: string; sessions: string[] }; result: { sha256: string } };
  hash: { job: { path: string }; result: { sha256: string } };
  restore: { job: { path: string; backupPath: string; saveTo: string }; result: { differs: boolean } };
}

export type TaskName = keyof Tasks;
export type Job<Name extends TaskName> = Tasks[Name]["job"];
type Result<Name extends TaskName> = Tasks[Name]["result"];

const tasks: { [Name in TaskName]: (job: Job<Name>, signal: AbortSignal) => Promise<Result<Name>> } = {
  async backUp({ path, to, sessions }, signal) {
    await verifiedCopy(path, to, sessions, signal);
    return { sha256: await sha256Of(to) };
  },
  hash: async ({ path }) => ({ sha256: await sha256Of(path) }),
  async restore({ path, backupPath, saveTo }, signal) {
    await verifiedCopy(path, saveTo, [], signal);
    await writeOver(path, backupPath);
    return { differs: differsFromBackup(path, backupPath) };
  },
};

export interface Queue<Name extends TaskName> {
  name: Name;
  jobs: Job<Name>[];
  /** The index of the next job, in memory that the threads share. */
  next: Int32Array;
}

export type Ending<Name extends TaskName> = PromiseSettledResult<Result<Name>>;

/** Takes jobs from the queue until none is left. */
export async function workThrough<Name extends TaskName>(
  { name, jobs, next }: Queue<Name>,
  signal: AbortSignal,
  report: (index: number, ending: Ending<Name>) => void,
): Promise<void> {
  while (!signal.aborted) {
    const index = Atomics.add(next, 0, 1);
    const job = jobs[index];
    if (!job) return;
    const [ending] = await Promise.allSettled([tasks[name](job, signal)]);
    report(index, ending);
  }
}

/** An error loses its class and its fields on the way to another thread. */
export type SentError = { problem: Pick<Problem, "kind" | "code">; text: MessageData } | { fields: object };

export function sentError(error: unknown): SentError {
  return error instanceof Problem
    ? { problem: { kind: error.kind, code: error.code }, text: error.text.toData() }
    : { fields: error instanceof Error ? { ...error, message: error.message } : { message: String(error) } };
}

export function receivedError(sent: SentError): Error {
  return "problem" in sent
    ? new Problem(sent.problem.kind, sent.problem.code, Message.fromData(sent.text))
    : Object.assign(new Error(), sent.fields);
}
