import { join } from "node:path";
import { createInterface } from "node:readline";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import { pythonPath } from "./real-hermes.ts";

export const stdioDouble = join(import.meta.dirname, "stdio-double.mjs");

/** `npm run test:long` multiplies the random rounds; FAULT_SEED picks other ones. */
export const isLongRun = process.env.npm_lifecycle_event === "test:long";
export const faultRounds = (usual) => usual * (isLongRun ? 10 : 1);
export const faultSeed = Number(process.env.FAULT_SEED ?? 20270102);

/** Options for `cli` that make the command meet a fault; sabotage.mjs lists them. */
export function sabotaged(plan, env = {}) {
  const preload = new URL("sabotage.mjs", import.meta.url).href;
  return { env: { ...env, SABOTAGE: JSON.stringify(plan), NODE_OPTIONS: `--import ${preload}` } };
}

// As Hermes writes: BEGIN IMMEDIATE, a one-second timeout and 15 jittered tries.
const writerScript = `
import json, random, select, sqlite3, sys, time
path, session, mode = sys.argv[1:]
db = sqlite3.connect(path, timeout=1, isolation_level=None)
db.execute("PRAGMA journal_mode=" + mode)
committed = failed = 0
while not select.select([sys.stdin], [], [], 0.02)[0]:
    for attempt in range(15):
        try:
            db.execute("BEGIN IMMEDIATE")
            db.execute("INSERT INTO messages (session_id, role, content, timestamp) VALUES (?, 'user', 'from the writer', ?)", (session, time.time()))
            db.execute("COMMIT")
            committed += 1
            if committed == 1: print("ready", flush=True)
            break
        except sqlite3.OperationalError:
            if db.in_transaction: db.execute("ROLLBACK")
            time.sleep(random.uniform(0.02, 0.15))
    else:
        failed += 1
print(json.dumps({"committed": committed, "failed": failed}))
`;

/** Python, committing 50 times a second to a session until it is stopped or killed. */
export async function startWriter(profile, sessionId, mode = "wal") {
  const child = execa(pythonPath, ["-c", writerScript, profile.storePath, sessionId, mode], { reject: false });
  const stop = async () => {
    child.stdin.end();
    return JSON.parse((await child).stdout.split("\n")[1] ?? "null");
  };
  onTestFinished(stop);
  await new Promise((resolve) => createInterface({ input: child.stdout }).once("line", resolve));
  const kill = () => child.kill("SIGKILL") && child;
  return { stop, kill };
}
