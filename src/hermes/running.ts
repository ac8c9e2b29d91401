import { existsSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { optionalJsonObject } from "../system/files/json-file.ts";
import { poll } from "../system/poll.ts";
import { errorMessage, Problem } from "../system/problem.ts";
import { otherProcesses, type RunningProcess } from "../system/processes.ts";
import { homeProblemText } from "../text/catalog.ts";
import { isHermesCommand } from "./command-lines.ts";
import { type Home, type Profile, requireProfile, rootOf, usualHome } from "./home.ts";
import { type GatewayState, readGatewayState } from "./messaging/gateway-state.ts";
import { readJobs } from "./messaging/jobs.ts";
import { findRoomRecords } from "./rooms/gateway/room-records.ts";
import { isOpenElsewhere } from "./store/connection.ts";
import { distantBackends, holdersOf } from "./store/holders.ts";
import { OpenStores } from "./store/open-stores.ts";

function servesHome(running: RunningProcess, home: Home): boolean {
  if (!isHermesCommand(running.command)) return false;
  const env = running.env();
  // With its home unknown, it counts if it runs as the user who owns ours.
  const counts =
    env?.HERMES_HOME || env?.HOME
      ? rootOf(usualHome({ ...home.platform, env, userHome: env.HOME ?? home.platform.userHome })) === home.root
      : running.uid === null || running.uid === statSync(home.root).uid;
  // One that has ended since the list was made shows no environment either, whichever home was its own.
  return counts && running.stillRuns();
}

function withStores<Result>(read: (stores: OpenStores) => Result): Result {
  const stores = new OpenStores();
  try {
    return read(stores);
  } finally {
    stores.close();
  }
}

/** From 0.21 a gateway runs every profile's scheduled jobs, whichever profiles it serves. */
function hasJobs(profile: Profile): boolean {
  return readJobs(profile).some((job) => job.enabled !== false);
}

/** The ids of the running messaging gateways that, by their own records, have no way to any of these profiles. */
function unrelatedGateways(home: Home, profiles: Profile[]): unknown[] {
  const isOurs = (name: unknown): boolean => profiles.some((profile) => profile.name === name);
  const records = home.profiles.map(({ name, dir }) => {
    const record = optionalJsonObject(join(dir, "gateway_state.json"));
    const serves = [name, record.served_profiles].flat().some(isOurs);
    return { pid: record.pid, isUnrelated: record.gateway_state === "running" && !serves };
  });
  const pids = records.map(({ pid }) => pid).filter((pid) => pid !== undefined);
  const unrelated = pids.filter((pid) => records.every((record) => record.pid !== pid || record.isUnrelated));
  if (unrelated.length === 0 || profiles.some(hasJobs)) return [];
  // Any gateway may drive a hosted room, and with it every member, whichever profiles it serves.
  const seated = withStores((stores) => findRoomRecords(home, stores)).flatMap(({ members }) => members);
  return seated.some(({ profile, remote }) => !remote && isOurs(profile)) ? [] : unrelated;
}

const isGatewayCommand = ({ command }: RunningProcess): boolean => /[ '"]gateway\b(?![\\/])/.test(command);

/** Those gateways' processes, with the launchers that Windows keeps waiting above each. */
function harmlessAmong(processes: RunningProcess[], home: Home, profiles: Profile[]): Set<RunningProcess> {
  const gateways = processes.filter((each) => !each.writes && isGatewayCommand(each));
  const pids = gateways.length > 0 ? unrelatedGateways(home, profiles) : [];
  const harmless = new Set(gateways.filter(({ pid }) => pids.includes(pid)));
  for (const { parent } of harmless) {
    const launcher = gateways.find(({ pid }) => pid === parent);
    if (launcher) harmless.add(launcher);
  }
  return harmless;
}

export function visibleUsers(home: Home, profiles: Profile[]): RunningProcess[] {
  const files = profiles.map(({ storePath }) => (existsSync(storePath) ? realpathSync(storePath) : storePath));
  try {
    return otherProcesses(home.platform, files).filter((each) => each.writes || servesHome(each, home));
  } catch (error) {
    throw new Problem("refused", "process_scan_failed", homeProblemText.scanFailed({ detail: errorMessage(error) }));
  }
}

/** A `check` or a dashboard has a store open too, but only for a moment. */
async function staysOpen(path: string): Promise<boolean> {
  return !(await poll(() => !isOpenElsewhere(path), { seconds: 2, everyMs: 100 }));
}

/**
 * Names whatever may write to these profiles' stores; empty when it is safe for us to. Any backend of the same
 * home counts, since one can serve every profile and opens a store only when it needs it.
 */
export async function storeUsers(home: Home, profiles: Profile[]): Promise<string[]> {
  const visible = visibleUsers(home, profiles);
  const harmless = harmlessAmong(visible, home, profiles);
  // Ids only: a command line can hold a token.
  const pids = visible.filter((each) => !harmless.has(each)).map(({ pid }) => `pid ${pid}`);
  if (pids.length > 0 || profiles.length === 0) return pids;

  // A Hermes in a container, or on another machine, shows only in the stores: a shared backend in the root's.
  const root = requireProfile(home, "default");
  const holders = withStores((stores) => [
    ...profiles.flatMap((profile) => stores.read(profile, holdersOf) ?? []),
    ...(stores.read(root, distantBackends) ?? []),
  ]);
  if (holders.length > 0) return [...new Set(holders)];
  const paths = new Set([...profiles, ...(harmless.size > 0 ? [] : [root])].map(({ storePath }) => storePath));
  for (const path of paths) if (await staysOpen(path)) return [path];
  return [];
}

export interface BlockingGateway {
  gateway: GatewayState;
  running: RunningProcess;
}

/** The messaging gateways that use these profiles. Empty if anything else that we can see does too. */
export function onlyGatewaysUse(home: Home, profiles: Profile[]): BlockingGateway[] {
  const gateways = home.profiles
    .flatMap((owner) => readGatewayState(home, owner, Date.now()) ?? [])
    .filter(({ life, elsewhere }) => life !== "gone" && !elsewhere);
  if (gateways.length === 0) return [];
  const visible = visibleUsers(home, profiles);
  const harmless = harmlessAmong(visible, home, profiles);
  const users = visible.filter((each) => !harmless.has(each));
  const blocking = users.flatMap((running) => {
    const gateway = gateways.find(({ pid }) => pid === running.pid);
    return gateway ? { gateway, running } : [];
  });
  // Each one's launchers and workers end with it.
  const theirs = new Set(blocking.map(({ running }) => running));
  for (const { pid, parent } of theirs)
    for (const each of users)
      if (each.parent === pid || (each.pid === parent && isGatewayCommand(each))) theirs.add(each);
  return theirs.size === users.length ? blocking : [];
}
