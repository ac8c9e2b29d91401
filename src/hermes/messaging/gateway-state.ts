import { existsSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { optionalJsonObject } from "../../system/files/json-file.ts";
import { asObject, asText, type JsonObject } from "../../system/json.ts";
import { isAlive, startTicksOf } from "../../system/processes.ts";
import { pathInHome } from "../evidence.ts";
import type { Home, Profile } from "../home.ts";

/** A gateway's own record of one platform. Times are epoch milliseconds. */
export interface PlatformState {
  profile: string;
  platform: string;
  state: string;
  code: string | null;
  error: string | null;
  at: number;
  /** An earlier gateway wrote it: Hermes never removes an entry. */
  leftOver: boolean;
}

export interface GatewayState {
  /** The profile that it was started as. */
  owner: Profile;
  serves: string[];
  pid: number;
  /** A turn is under way. */
  isBusy: boolean;
  state: string;
  /** `silent`: the process id is in use, but the heartbeat has stopped. */
  life: "alive" | "silent" | "gone";
  /** It runs in a container or on another machine, so its process id and time zone are not ours. */
  elsewhere: boolean;
  exitReason: string | null;
  restarting: boolean;
  startedAt: number | null;
  /** Its last sign of life. */
  at: number;
  platforms: PlatformState[];
  evidence: string;
}

/** Hermes beats every 30 seconds. */
const missedBeatsMs = 150_000;
const timeIn = (record: JsonObject): number => Date.parse(String(record.updated_at)) || 0;

function isRunning({ pid, start_time: startTicks }: JsonObject): boolean {
  if (typeof pid !== "number" || !Number.isInteger(pid) || pid <= 0 || !isAlive(pid)) return false;
  // After a restart of the machine, the id is some other program's.
  return typeof startTicks !== "number" || (startTicksOf(pid) ?? startTicks) === startTicks;
}

function namesForeignPaths(record: JsonObject): boolean {
  const paths = [[record.argv].flat()[0], record.hermes_home].map(asText);
  return paths.some((path) => path && isAbsolute(path) && !existsSync(path));
}

/** Null where no gateway has been started as this profile. */
export function readGatewayState(home: Home, owner: Profile, now: number): GatewayState | null {
  const path = join(owner.dir, "gateway_state.json");
  const record = optionalJsonObject(path);
  const state = asText(record.gateway_state);
  if (!state) return null;
  const lastBeat = optionalJsonObject(join(owner.dir, "state", "gateway.heartbeat"));
  const startedAt = Number(lastBeat.start_time) * 1000 || null;
  // In a container every gateway has the same id, so one that is starting may find its forerunner's heartbeat.
  const beat = lastBeat.pid === record.pid && state !== "starting" ? timeIn(lastBeat) : 0;
  const at = Math.max(timeIn(record), beat);
  const isFresh = now - at < missedBeatsMs;
  const runsHere = isRunning(record);
  const elsewhere = !runsHere && namesForeignPaths(record);
  const hasEnded = state === "stopped" || state === "startup_failed";
  const lifeHere = runsHere ? (beat && !isFresh ? "silent" : "alive") : "gone";
  const platforms = Object.entries(asObject(record.platforms)).map(([key, value]) => {
    const entry = asObject(value);
    const [platform = key, profile = owner.name] = key.split(":").reverse();
    return {
      profile,
      platform,
      state: asText(entry.state) ?? "",
      code: asText(entry.error_code),
      error: asText(entry.error_message),
      at: timeIn(entry) || timeIn(record),
      leftOver: entry.writer_pid
        ? entry.writer_pid !== record.pid || entry.writer_start_time !== record.start_time
        : beat > 0 && timeIn(entry) > 0 && timeIn(entry) < (startedAt ?? 0),
    };
  });
  return {
    owner,
    serves: [owner.name, ...[record.served_profiles].flat().flatMap((name) => asText(name) ?? [])],
    pid: Number(record.pid),
    isBusy: Number(record.active_agents) > 0,
    state,
    life: hasEnded ? "gone" : elsewhere && isFresh ? "alive" : lifeHere,
    elsewhere,
    exitReason: asText(record.exit_reason),
    restarting: record.restart_requested === true,
    startedAt: beat ? startedAt : null,
    at,
    platforms,
    evidence: pathInHome(home, path),
  };
}

/** Of the gateways that have served a profile, the one that runs; else the last to have run. */
export function gatewayServing(profile: string, gateways: GatewayState[]): GatewayState | null {
  const runs = ({ life }: GatewayState): number => Number(life === "alive");
  const serving = gateways.filter(
    ({ serves, platforms }) => serves.includes(profile) || platforms.some((entry) => entry.profile === profile),
  );
  return serving.sort((a, b) => runs(b) - runs(a) || b.at - a.at)[0] ?? null;
}
