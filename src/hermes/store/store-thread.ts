import { parentPort, workerData } from "node:worker_threads";
import { sentError, workThrough } from "./store-tasks.ts";

// The second thread of `onTwoCores`. It is bundled by itself.

const cancelled = new AbortController();
parentPort?.once("message", () => cancelled.abort());
void workThrough(workerData, cancelled.signal, (index, ending) =>
  parentPort?.postMessage([
    index,
    ending.status === "rejected" ? { ...ending, reason: sentError(ending.reason) } : ending,
  ]),
).then(() => parentPort?.close());
