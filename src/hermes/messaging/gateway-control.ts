import { existsSync } from "node:fs";
import { join } from "node:path";
import { poll } from "../../system/poll.ts";
import { hermesEnvironment } from "../gateway/launcher.ts";
import { type Home, type Profile, requireProfile } from "../home.ts";
import { OpenStores } from "../store/open-stores.ts";
import { readGatewayState } from "./gateway-state.ts";
import { profileArguments } from "./hermes-command.ts";
import { readRoutes } from "./routing.ts";

// Hermes stops and starts its own gateway. Its word is no proof: the gateway's state file is.

export interface Control {
  home: Home;
  launcher: string;
  owner: Profile;
}

const secondsAllowed = 120;
/** After a stop that was not clean, 0.19 resumes every chat that was used this recently, answered or not. */
const resumesWithinMs = 125_000;

/** The running command comes wrapped, or it would be awaited along with its start. */
async function hermesGateway({ home, launcher, owner }: Control, verb: string, env?: NodeJS.ProcessEnv) {
  const { execa } = await import("execa");
  const { platform } = home;
  const ownEnv = hermesEnvironment(
    { ...home, platform: { ...platform, env: env ?? platform.env } },
    requireProfile(home, "default"),
  );
  // Detached, so that a Ctrl-C in our terminal reaches neither the command nor a gateway that it starts.
  const command = execa(launcher, [...profileArguments(home, owner.name), "gateway", verb], {
    env: ownEnv,
    extendEnv: false,
    cwd: existsSync(platform.userHome) ? platform.userHome : home.root,
    detached: true,
    cleanup: false,
    reject: false,
    stdio: "ignore",
    ...(verb !== "run" && { timeout: secondsAllowed * 1000 }),
  });
  return { command };
}

/** The id of the profile's gateway, if one is up and no longer starting or stopping. */
export function servingPid(home: Home, owner: Profile): number | null {
  const gateway = readGatewayState(home, owner, Date.now());
  const isUp = gateway && gateway.life !== "gone" && ["running", "degraded"].includes(gateway.state);
  return isUp ? gateway.pid : null;
}

export async function stopGateway(control: Control): Promise<void> {
  const { command } = await hermesGateway(control, "stop");
  await command;
}

async function awaitNoNeedlessResume({ owner }: Control): Promise<void> {
  if (existsSync(join(owner.dir, ".clean_shutdown"))) return;
  const stores = new OpenStores();
  const usedAt = readRoutes(owner, stores)[0]?.usedAt ?? 0;
  stores.close();
  await poll(() => Date.now() > usedAt + resumesWithinMs, { seconds: resumesWithinMs / 1000, everyMs: 1000 });
}

/** True once it serves. With no service it runs in the background, in `env` if that is given. */
export async function startGateway(control: Control, asService: boolean, env?: NodeJS.ProcessEnv): Promise<boolean> {
  await awaitNoNeedlessResume(control);
  const { command } = await hermesGateway(control, asService ? "start" : "run", asService ? undefined : env);
  let hasFailed = false;
  void command.then(({ failed }) => {
    hasFailed = failed || !asService;
  });
  const isUp = (): boolean => servingPid(control.home, control.owner) !== null;
  await poll(() => isUp() || hasFailed, { seconds: secondsAllowed, everyMs: 250 });
  command.nodeChildProcess.unref();
  return isUp();
}
