import { existsSync, realpathSync, statSync } from "node:fs";
import { hostname } from "node:os";
import { errorMessage, Problem } from "../system/problem.ts";
import { isAlive, otherProcesses, type RunningProcess } from "../system/processes.ts";
import { homeText } from "../text/catalog.ts";
import { type Home, type Profile, rootOf, usualHome } from "./home.ts";
import { OpenStores } from "./store/open-stores.ts";
import { hasTable } from "./store/schema.ts";

// Each must be the program itself, so that an editor with a Hermes file open is not taken for Hermes.
const hermesCommands = [
  /^"?(?:(?! -).)*?\bpython[\w.]*"?(?: -\w+)* (?:-m (?:tui_gateway\.entry|hermes_cli\.main|gateway\.run)|(?!-)(?:(?! -).)*[\\/]hermes(?:\.exe)?"?)(?: |$)/i,
  /^(?:"[^"]*[\\/]|\S*[\\/])?hermes(?:\.exe)?"?(?: |$)/i,
  /^\S*\/Hermes\w*\.app\/Contents\/MacOS\//,
];

function servesHome(running: RunningProcess, home: Home): boolean {
  if (!hermesCommands.some((pattern) => pattern.test(running.command))) return false;
  const env = running.env();
  // With its home unknown, it counts if it runs as the user who owns ours.
  if (!env) return running.uid === null || running.uid === statSync(home.root).uid;
  return rootOf(usualHome({ ...home.platform, env, userHome: env.HOME ?? home.platform.userHome })) === home.root;
}

const heartbeatSeconds = 120;

/** Leases and heartbeats are all that shows of a Hermes in a container or on another machine. */
function distantHolders(profiles: Profile[]): string[] {
  const stores = new OpenStores();
  const now = Date.now() / 1000;
  const holders = profiles.flatMap(
    (profile) =>
      stores.read(profile, (store) => {
        const column = (table: string, sql: string, ...values: unknown[]): string[] =>
          hasTable(store, table)
            ? store
                .prepare<unknown[], string>(sql)
                .pluck()
                .all(...values)
            : [];
        const leases = ["session_turn_leases", "compression_locks"]
          .flatMap((table) => column(table, `SELECT holder FROM ${table} WHERE expires_at > ?`, now))
          .filter((holder) => {
            const pid = /^pid=(\d+):(?!pidns=)/.exec(holder)?.[1];
            return !pid || isAlive(Number(pid));
          });
        const beating = "SELECT host FROM gateway_heartbeats WHERE last_heartbeat > ? AND host != ?";
        return [...leases, ...column("gateway_heartbeats", beating, now - heartbeatSeconds, hostname())];
      }) ?? [],
  );
  stores.close();
  return holders;
}

/**
 * Names whatever may write to these profiles' stores; empty when it is safe for us to. Any Hermes of the same
 * home counts, since one backend can serve every profile and opens a store only when it needs it.
 */
export function storeUsers(home: Home, profiles: Profile[]): string[] {
  const files = profiles.map(({ storePath }) => (existsSync(storePath) ? realpathSync(storePath) : storePath));
  let processes: RunningProcess[];
  try {
    processes = otherProcesses(home.platform, files).filter((each) => each.writes || servesHome(each, home));
  } catch (error) {
    throw new Problem("refused", "process_scan_failed", homeText.scanFailed({ detail: errorMessage(error) }));
  }
  // Ids only: a command line can hold a token.
  return processes.length > 0 ? processes.map(({ pid }) => `pid ${pid}`) : distantHolders(profiles);
}
