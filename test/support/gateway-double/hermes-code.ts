import { mkdtempSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa, execaSync } from "execa";
import { pythonPath } from "../real-hermes.ts";

/** Named pipes, so that a call blocks: like a gateway's transaction, nothing else in the double runs meanwhile. */
function start() {
  const dir = mkdtempSync(join(tmpdir(), "hermes-fix-pipes-"));
  const pipes = [join(dir, "requests"), join(dir, "replies")];
  execaSync("mkfifo", pipes);
  // It ends with this process, when its requests do.
  execa(pythonPath, [join(import.meta.dirname, "hermes_code.py"), ...pipes], {
    env: { HOME: dir },
    extendEnv: false,
    stdio: ["ignore", "ignore", "ignore"],
    reject: false,
    cleanup: false,
  }).nodeChildProcess.unref();
  const opened = { requests: openSync(pipes[0], "w"), replies: openSync(pipes[1], "r") };
  rmSync(dir, { recursive: true });
  return opened;
}

let python = null;

/** Runs one operation of hermes_code.py on a profile's store. One Python serves the whole test file. */
export function hermesCode(profile, operation, session, more = {}) {
  python ??= start();
  writeFileSync(python.requests, `${JSON.stringify({ store: profile.storePath, operation, session, ...more })}\n`);
  const buffer = Buffer.alloc(65_536);
  let line = "";
  while (!line.endsWith("\n")) {
    const count = readSync(python.replies, buffer);
    if (count === 0) throw new Error("hermes_code.py has ended");
    line += buffer.toString("ascii", 0, count);
  }
  const { result, error } = JSON.parse(line);
  if (error) throw new Error(error);
  return result;
}
