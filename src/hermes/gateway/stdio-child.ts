import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { Problem } from "../../system/problem.ts";
import { hermesCallText } from "../../text/catalog.ts";
import type { Overlay } from "../config/lone-route.ts";
import type { Home, Profile } from "../home.ts";
import { hermesEnvironment, stdioCommand } from "./launcher.ts";
import { withoutTools } from "./no-tools.ts";
import { RpcClient } from "./rpc.ts";

/** The child works in an empty folder with this prefix, since the agent reads project files from where it starts. */
export const childFolderPrefix = "hermes-fix-child-";

const longestFrame = 4 * 1024 * 1024;
const secondsToExit = 10;

/** A reply can hold a whole transcript, which we never need: past the limit, only its id is kept. */
function readFrames(stream: Readable, receive: (frame: string) => void): void {
  let frame = "";
  stream.setEncoding("utf8").on("data", (chunk: string) => {
    for (const [index, piece] of chunk.split("\n").entries()) {
      if (index > 0) {
        const replyId =
          frame.length > longestFrame && /^\{"jsonrpc": ?"2.0", ?"id": ?(\d+), ?"result"/.exec(frame)?.[1];
        receive(replyId ? `{"jsonrpc":"2.0","id":${replyId},"result":{}}` : frame);
        frame = "";
      }
      if (frame.length <= longestFrame) frame += piece;
    }
  });
}

export interface ChildOptions {
  launcher: string;
  home: Home;
  profile: Profile;
  signal: AbortSignal;
  overlay?: Overlay;
}

/** Starts Hermes' stdio backend for one profile, without tools. However `use` ends, the child is gone when this returns. */
export async function withStdioChild<Result>(
  { launcher, home, profile, signal, overlay }: ChildOptions,
  use: (rpc: RpcClient) => Promise<Result>,
): Promise<Result> {
  const [file, ...args] = await stdioCommand(launcher, home, profile);
  const { execa } = await import("execa");
  const cwd = mkdtempSync(join(tmpdir(), childFolderPrefix));
  const env = { ...hermesEnvironment(home, profile), ...withoutTools(home.platform.env, cwd, overlay) };
  const child = execa(file, args, { cwd, env, buffer: false, reject: false });
  const rpc = new RpcClient((frame) => child.stdin.write(`${frame}\n`), signal);
  let lastWords = "";
  child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
    lastWords = (lastWords + chunk).slice(-2000);
  });
  readFrames(child.stdout, (frame) => rpc.receive(frame));
  // Not the promise: that also waits for the pipes, which a tool server started by Hermes can hold open.
  const exited = new Promise((resolve) => child.nodeChildProcess.once("exit", resolve).once("error", resolve));
  void child.then(({ exitCode, signal: killedBy, code }) => {
    const detail = lastWords.trim().split("\n").at(-1) || `exit ${exitCode ?? killedBy ?? code}`;
    rpc.close(
      lastWords.includes("is owned by a running gateway")
        ? new Problem("refused", "hermes_running", hermesCallText.ownedByGateway())
        : new Problem("failed", "hermes_stopped", hermesCallText.childStopped({ detail })),
    );
  });
  try {
    await rpc.nextEvent((event) => event.type === "gateway.ready");
    return await use(rpc);
  } finally {
    child.stdin.end();
    const lastResort = setTimeout(() => child.kill("SIGKILL"), secondsToExit * 1000);
    await Promise.race([exited, child]);
    clearTimeout(lastResort);
    child.stdout.destroy();
    child.stderr.destroy();
    rmSync(cwd, { recursive: true, force: true, maxRetries: 3 });
  }
}
