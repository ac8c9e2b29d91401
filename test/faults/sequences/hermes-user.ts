import { join } from "node:path";
import { createInterface } from "node:readline";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import { pythonPath } from "../../support/real-hermes.ts";
import { sandbox } from "../../support/sandbox.ts";

/** One Python process for a whole test. Its own home is another, so it is no running Hermes of the homes it edits. */
export function startHermesUser() {
  const { env, root, dir } = sandbox();
  const child = execa(pythonPath, [join(import.meta.dirname, "hermes_user.py")], {
    env: { ...env, HERMES_HOME: root },
    extendEnv: false,
    cwd: dir,
    reject: false,
    buffer: { stdout: false },
  });
  onTestFinished(async () => {
    child.stdin.end();
    await child;
  });
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return async (request) => {
    child.stdin.write(`${JSON.stringify(request)}\n`);
    const { value, done } = await replies.next();
    const { result, error } = done ? { result: null, error: (await child).stderr } : JSON.parse(value);
    if (error) throw new Error(`${request.action}: ${error}`);
    return result;
  };
}
