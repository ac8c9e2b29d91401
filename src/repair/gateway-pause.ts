import { type Home, type Profile, profileNamed } from "../hermes/home.ts";
import { countOwedReplies } from "../hermes/messaging/delivery.ts";
import { servingPid, startGateway, stopGateway } from "../hermes/messaging/gateway-control.ts";
import { keeperOf } from "../hermes/messaging/gateway-service.ts";
import { readGatewayState } from "../hermes/messaging/gateway-state.ts";
import { hermesCommand } from "../hermes/messaging/hermes-command.ts";
import { countCutOffChats } from "../hermes/messaging/routing.ts";
import { type BlockingGateway, onlyGatewaysUse } from "../hermes/running.ts";
import { OpenStores } from "../hermes/store/open-stores.ts";
import { poll } from "../system/poll.ts";
import { Problem } from "../system/problem.ts";
import { isAlive } from "../system/processes.ts";
import { messagingText } from "../text/catalog.ts";
import type { Message } from "../text/message.ts";
import { done, failed, type Guide, type RepairContext } from "./context.ts";
import { noteGateway, type StoppedGateway, stoppedGateways } from "./run/stopped-gateways.ts";

// Has Hermes stop a gateway that is in the way, after a question of its own, and start it again.

interface Pause {
  declined: boolean;
  /** Of each gateway that was run by hand. It may hold keys, so it is never written down. */
  environments: Map<string, NodeJS.ProcessEnv>;
  failure: Problem | null;
}

/** A gateway is stopped only within `withGatewaysBack`, which is sure to start it again. */
const pauses = new WeakMap<Guide, Pause>();

const secondsForTurns = 120;
const secondsToEnd = 90;

const startCommand = (home: Home, owner: string, asService: boolean): { hermes: string; verb: string } => ({
  hermes: hermesCommand(home, owner),
  verb: asService ? "start" : "run",
});

function question(home: Home, { gateway: { owner, serves } }: BlockingGateway, asService: boolean): Message {
  const stores = new OpenStores();
  const count = (stores.read(owner, countOwedReplies) ?? 0) + (stores.read(owner, countCutOffChats) ?? 0);
  stores.close();
  const command = startCommand(home, owner.name, asService);
  return messagingText.askStop({
    profiles: [...new Set(serves)].join(", "),
    how: asService ? messagingText.backAsService(command) : messagingText.backInBackground(command),
    owed: count > 0 ? messagingText.owedAtStart({ count }) : "",
  });
}

/** A stop cuts a turn off, and the next start takes it up again by itself. */
async function mayStopNow({ home, guide }: RepairContext, owner: Profile): Promise<boolean> {
  const isIdle = (): boolean => !readGatewayState(home, owner, Date.now())?.isBusy;
  return (
    isIdle() ||
    (await guide.waitUntil({ instruction: messagingText.awaitingTurns(), seconds: secondsForTurns }, isIdle)) ||
    guide.confirm(messagingText.askCutOff())
  );
}

/** Where gateways are all that uses these profiles, offers to have them stopped. True if Hermes was asked to. */
export async function offerToStopGateways(context: RepairContext, profiles: Profile[]): Promise<boolean> {
  const { home, guide, launcher, runsFolder, signal } = context;
  const pause = pauses.get(guide);
  if (!pause || pause.declined || !launcher) return false;
  const blocking = onlyGatewaysUse(home, profiles).map((each) => ({
    ...each,
    keeper: keeperOf(home, each.gateway.owner, each.running),
  }));
  if (blocking.some(({ keeper }) => keeper === "system_service" || keeper === "supervisor")) return false;
  for (const each of blocking) {
    const { gateway, running } = each;
    const { owner } = gateway;
    const asService = each.keeper === "service";
    pause.declined = !((await guide.confirm(question(home, each, asService))) && (await mayStopNow(context, owner)));
    if (pause.declined) return false;
    // With no gateway of its own left to stop, Hermes would end any process that looks like one.
    if (!isAlive(running.pid)) continue;
    signal.throwIfAborted();
    const { _HERMES_GATEWAY, ...env } = running.env() ?? {};
    if (env.PATH) pause.environments.set(owner.name, env);
    noteGateway(runsFolder, owner.name, { owner: owner.name, pid: running.pid, asService });
    guide.started(messagingText.stopping());
    await stopGateway({ home, launcher, owner });
    await awaitEnd(home, owner, running.pid);
    guide.ended(isAlive(running.pid) ? failed(messagingText.notStopped()) : done(messagingText.hasStopped()));
  }
  return blocking.length > 0;
}

/** Returns at once if the gateway is not on its way out. */
async function awaitEnd(home: Home, owner: Profile, pid: number): Promise<void> {
  await poll(() => !isAlive(pid) || servingPid(home, owner) !== null, { seconds: secondsToEnd, everyMs: 250 });
}

async function startAgain(context: RepairContext, { owner: name, pid, asService }: StoppedGateway): Promise<void> {
  const { home, guide, launcher } = context;
  const owner = profileNamed(home, name);
  const last = owner && readGatewayState(home, owner, Date.now());
  // Someone has started it since, and whether it runs now is their choice.
  if (!owner || (last && last.pid !== pid)) return;
  if (last?.life !== "gone" || Date.now() - last.at < secondsToEnd * 1000) await awaitEnd(home, owner, pid);
  if (servingPid(home, owner) !== null) return;
  const pause = pauses.get(guide);
  guide.started(messagingText.startingAgain());
  if (launcher && (await startGateway({ home, launcher, owner }, asService, pause?.environments.get(name)))) {
    guide.ended(done(messagingText.runsAgain()));
    return;
  }
  const text = messagingText.notBack(startCommand(home, name, asService));
  if (pause) pause.failure = new Problem("failed", "gateway_not_started", text);
  guide.ended(failed(text));
}

/** Starts each gateway that this or an earlier hermes-fix had stopped. Ctrl-C does not cut it short. */
export async function startStoppedGateways(context: RepairContext): Promise<void> {
  for (const stopped of stoppedGateways(context.runsFolder)) {
    await startAgain(context, stopped);
    noteGateway(context.runsFolder, stopped.owner, null);
  }
}

/** However `work` ends, the gateways come back; `failure` names one that did not. The caller holds the home's lock. */
export async function withGatewaysBack<Result>(
  context: RepairContext,
  work: () => Promise<Result>,
): Promise<{ result: Result; failure: Problem | null }> {
  const pause: Pause = { declined: false, environments: new Map(), failure: null };
  pauses.set(context.guide, pause);
  let result: Result;
  try {
    result = await work();
  } finally {
    await startStoppedGateways(context).finally(() => pauses.delete(context.guide));
  }
  return { result, failure: pause.failure };
}

/** For a user who is to stop the gateways by hand: the commands, both ways. Null where more than they is in the way. */
export function howToPause(home: Home, profiles: Profile[]): Message | null {
  const [first] = onlyGatewaysUse(home, profiles);
  if (!first) return null;
  const { owner } = first.gateway;
  const keeper = keeperOf(home, owner, first.running);
  const command = startCommand(home, owner.name, keeper === "service");
  if (keeper === "supervisor") return messagingText.pauseInSupervisor();
  return keeper === "system_service" ? messagingText.pauseAsAdministrator(command) : messagingText.pauseByHand(command);
}
