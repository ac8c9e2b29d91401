import { availableParallelism } from "node:os";
import { join } from "node:path";
import { SHARE_ENV, Worker } from "node:worker_threads";
import { storeBytes } from "../../system/files/disk.ts";
import { type Ending, type Job, type Queue, receivedError, type TaskName, workThrough } from "./store-tasks.ts";

/** Work smaller than this is over before a second thread could start. */
const leastBytesToShare = 32 * 1024 * 1024;

export function isWorthTwoCores(paths: string[]): boolean {
  const [, ...shared] = paths.map(storeBytes).sort((a, b) => b - a);
  return availableParallelism() > 1 && shared.reduce((sum, bytes) => sum + bytes, 0) >= leastBytesToShare;
}

/** Resolves once the thread has ended, with the fault that ended it, if any. */
function secondThread<Name extends TaskName>(
  queue: Queue<Name>,
  signal: AbortSignal,
  report: (index: number, ending: Ending<Name>) => void,
): Promise<unknown> {
  // SQLite reads the process's own variables.
  const thread = new Worker(join(import.meta.dirname, "store-thread.cjs"), {
    workerData: queue,
    env: SHARE_ENV,
    resourceLimits: { maxYoungGenerationSizeMb: 2 },
  });
  // The thread is asked to stop and never terminated, so that it can discard its partial copy.
  const cancel = (): void => thread.postMessage("cancel");
  signal.addEventListener("abort", cancel);
  let fault: unknown;
  thread.on("error", (error) => {
    fault = error;
  });
  thread.on("message", ([index, ending]: [number, Ending<Name>]) =>
    report(index, ending.status === "rejected" ? { ...ending, reason: receivedError(ending.reason) } : ending),
  );
  return new Promise((resolve) =>
    thread.once("exit", () => {
      signal.removeEventListener("abort", cancel);
      resolve(fault);
    }),
  );
}

/**
 * Does a task for several stores, two at a time if they are large. `settle` hears of each as it ends. If it throws, no
 * further job is begun, and the error is thrown on once those under way have been settled too.
 */
export async function onTwoCores<Name extends TaskName, Given extends Job<Name>>(
  name: Name,
  given: Given[],
  signal: AbortSignal,
  settle: (job: Given, ending: Ending<Name>) => void,
): Promise<void> {
  const isShared = isWorthTwoCores(given.map(({ path }) => path));
  const jobs = isShared ? given.toSorted((a, b) => storeBytes(b.path) - storeBytes(a.path)) : given;
  const queue = { name, jobs, next: new Int32Array(new SharedArrayBuffer(4)) };
  const errors: unknown[] = [];
  let settled = 0;
  const report = (index: number, ending: Ending<Name>): void => {
    settled++;
    try {
      if (ending.status === "rejected") signal.throwIfAborted();
      settle(jobs[index] as Given, ending);
    } catch (error) {
      Atomics.store(queue.next, 0, jobs.length);
      errors.push(error);
    }
  };
  const [fault] = await Promise.all([
    isShared && secondThread(queue, signal, report),
    workThrough(queue, signal, report),
  ]);
  if (errors.length > 0) throw errors[0];
  // A thread that could not start has taken no job, and so is no fault.
  if (settled < jobs.length) throw signal.aborted ? signal.reason : fault;
}
