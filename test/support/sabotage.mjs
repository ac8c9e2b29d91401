// Preloaded into the command under test, so that the product itself needs no test hooks. SABOTAGE says what to do:
//   {killAtBoundary: n}  SIGKILL just before (odd n) or just after (even n) a line of the journal is written
//   {killAfterMs: t}     SIGKILL that long after the first line, even inside a synchronous call
//   {fullFromWrite: n}   that write to a file, and each one after it, stores half and then finds the disk full
//   {pauseAtBoundary: n, flag}  create the file `flag`, and wait until it is gone
//   {forbid: pattern}    exit with 99 if `fs` opens a matching path
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { Worker } from "node:worker_threads";

const plan = JSON.parse(process.env.SABOTAGE);
delete process.env.NODE_OPTIONS;
const { truncateSync, fsyncSync, writeFileSync } = fs;
const started = new Int32Array(new SharedArrayBuffer(8));
let boundaries = 0;
let writes = 0;

function boundary() {
  if (++boundaries === plan.killAtBoundary) process.kill(process.pid, "SIGKILL");
  Atomics.store(started, 0, 1);
  Atomics.notify(started, 0);
  if (boundaries !== plan.pauseAtBoundary) return;
  writeFileSync(plan.flag, "");
  for (let waited = 0; waited < 6000 && fs.existsSync(plan.flag); waited++) Atomics.wait(started, 1, 0, 10);
}

// The journal truncates before each line, and flushes after it.
fs.truncateSync = (...args) => {
  boundary();
  truncateSync(...args);
};
fs.fsyncSync = (...args) => {
  fsyncSync(...args);
  if (boundaries % 2 === 1) boundary();
};
fs.writeFileSync = (file, data, ...rest) => {
  if (typeof file !== "number" || !(++writes >= plan.fullFromWrite)) return writeFileSync(file, data, ...rest);
  writeFileSync(file, data.slice(0, data.length / 2));
  throw Object.assign(new Error("ENOSPC: no space left on device, write"), { code: "ENOSPC", syscall: "write" });
};

for (const api of plan.forbid ? [fs, fs.promises] : []) {
  for (const name of Object.keys(api).filter((key) =>
    /^(open|readFile|copyFile|createReadStream|cp)(Sync)?$/.test(key),
  )) {
    const real = api[name];
    api[name] = (path, ...rest) =>
      new RegExp(plan.forbid).test(String(path)) ? process.exit(99) : real(path, ...rest);
  }
}
syncBuiltinESMExports();

if (plan.killAfterMs !== undefined) {
  const killer = `const { started, ms } = require("node:worker_threads").workerData;
    Atomics.wait(started, 0, 0); Atomics.wait(started, 1, 0, ms); process.kill(process.pid, "SIGKILL");`;
  new Worker(killer, { eval: true, execArgv: [], workerData: { started, ms: plan.killAfterMs } }).unref();
}
