import { join } from "node:path";
import { createInterface } from "node:readline";
import { execa } from "execa";
import fs from "fs-extra";
import { describe, inject, onTestFinished, test } from "vitest";
import { builds } from "./builds.ts";
import { sandbox } from "./sandbox.ts";
import { offlineProfileFiles, scriptedProvider } from "./scripted-provider.ts";

const binDir = inject("hermesBinDir");
/** The version of the Hermes that this file is being run on. */
export const build = inject("hermesBuild");

function ageOrder(version) {
  if (!(version in builds)) throw new Error(`${version} is not one of the builds`);
  return Object.keys(builds).indexOf(version);
}

/** Whether this is the named build or a later one. */
export const buildIsAtLeast = (version) => ageOrder(build) >= ageOrder(version);

export const describeWithHermes = describe.skipIf(!binDir);
const isOneOf = (versions) => binDir && versions.map(ageOrder).includes(ageOrder(build));
/** `describe`, for the named builds only. */
export const describeOnBuilds = (...versions) => describe.runIf(isOneOf(versions));
/** `test`, for the named builds only. */
export const testOnBuilds = (...versions) => test.runIf(isOneOf(versions));
/** `describe`, for the named build and the later ones. */
export const describeFromBuild = (version) => describe.runIf(binDir && buildIsAtLeast(version));

export const hermesPath = binDir && join(binDir, process.platform === "win32" ? "hermes.exe" : "hermes");
export const pythonPath = binDir && join(binDir, "python");

const seedScript = `
import json, sys, time
from hermes_state import SessionDB
seed = json.load(sys.stdin)
db = SessionDB()
db.create_session(seed["id"], "desktop", parent_session_id=seed.get("parent"))
if seed.get("title"): db.set_session_title(seed["id"], seed["title"])
for message in seed["messages"]: db.append_message(seed["id"], message["role"], message["content"])
db.close()
`;

/** Plays Desktop against a real backend. It shares no code with the client under test. */
async function startBackend(env, cwd) {
  const child = execa(pythonPath, ["-u", "-P", "-m", "tui_gateway.entry"], {
    env,
    cwd,
    extendEnv: false,
    reject: false,
    buffer: false,
    stderr: "ignore",
  });
  const waiting = new Set();
  const next = (matches) => new Promise((resolve) => waiting.add({ matches, resolve }));
  createInterface({ input: child.stdout }).on("line", (line) => {
    const frame = JSON.parse(line);
    for (const waiter of waiting) if (waiter.matches(frame) && waiting.delete(waiter)) waiter.resolve(frame);
  });
  const call = async (method, params) => {
    const id = crypto.randomUUID();
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`);
    const { result, error } = await next((frame) => frame.id === id);
    if (error) throw new Error(`${method}: ${JSON.stringify(error)}`);
    return result;
  };
  const quit = async () => {
    child.stdin.end();
    // A backend that is told to quit while it builds an agent can hang.
    const lastResort = setTimeout(() => child.kill("SIGKILL"), 30_000);
    await child;
    clearTimeout(lastResort);
  };
  onTestFinished(quit);
  await next((frame) => frame.params?.type === "gateway.ready");
  /** Resumes a stored id or title and sends one prompt. `reached` is the session that took it. */
  const turn = async (target, text) => {
    const resumed = await call("session.resume", { session_id: target });
    let end = null;
    // One wait for both frames, since they can arrive in the same read.
    const settled = next(({ params }) => {
      if (["message.complete", "error"].includes(params?.type)) end ??= params;
      return end && (end.type === "error" || params?.type === "session.info");
    });
    await call("prompt.submit", { session_id: resumed.session_id, text });
    await settled;
    return { ...end.payload, reached: resumed.session_key };
  };
  return { pid: child.pid, call, turn, quit };
}

/** A sandbox whose profiles are real Hermes profiles, served by a scripted provider. */
export async function realHermes() {
  const box = sandbox();
  const provider = await scriptedProvider();
  onTestFinished(provider.close);

  const addProfile = (name, config = {}) => {
    const dir = name === "default" ? box.root : join(box.root, "profiles", name);
    for (const [file, text] of Object.entries(offlineProfileFiles(provider, config))) {
      fs.outputFileSync(join(dir, file), text);
    }
    const env = { ...box.env, HERMES_HOME: dir };
    const python = (script, input = {}) =>
      execa(pythonPath, ["-c", script], { env, extendEnv: false, input: JSON.stringify(input) });
    const start = () => startBackend(env, box.userHome);
    return {
      name,
      dir,
      env,
      storePath: join(dir, "state.db"),
      python,
      /** Writes `{id, title?, parent?, messages}` with Hermes' own store code. */
      seed: (session) => python(seedScript, session),
      start,
      /** One turn on a backend of its own. */
      async turn(target, text) {
        const backend = await start();
        const result = await backend.turn(target, text);
        await backend.quit();
        return result;
      },
    };
  };
  return { ...box, provider, addProfile, defaultProfile: addProfile("default") };
}
