import { hostname } from "node:os";
import { isAlive, pidNamespace, predatesPidNamespace } from "../../system/processes.ts";
import type { Store } from "./connection.ts";
import { hasTable } from "./schema.ts";

// Leases and heartbeats: the rows by which a Hermes says that it is at work on a store.

export const leaseTables = { turn: "session_turn_leases", compression: "compression_locks" } as const;

/** Times are epoch seconds. */
export interface Lease {
  holder: string | null;
  acquired_at: number | null;
  expires_at: number;
}

const heartbeatSeconds = 120;

/** An id means nothing outside its own PID namespace, so a holder from another is believed until its lease ends. */
export function holderIsDead({ holder, acquired_at: since }: Lease): boolean {
  const [, pid, namespace] = /^pid=(\d+)(?::pidns=(\d+))?(?::|$)/.exec(holder ?? "") ?? [];
  const isOurs = namespace ? namespace === pidNamespace() : !(since && predatesPidNamespace(since * 1000));
  return pid !== undefined && isOurs && !isAlive(Number(pid));
}

function leaseHolders(store: Store, now: number): string[] {
  return Object.values(leaseTables)
    .filter((table) => hasTable(store, table))
    .flatMap((table) => store.prepare<[number], Lease>(`SELECT * FROM ${table} WHERE expires_at > ?`).all(now))
    .filter((lease) => !holderIsDead(lease))
    .map(({ holder }) => String(holder));
}

/** The hosts of the backends that have this store as their own, and that no process list here can show. */
export function distantBackends(store: Store): string[] {
  if (!hasTable(store, "gateway_heartbeats")) return [];
  return store
    .prepare<[number], { host: string; started_at: number }>(
      "SELECT host, started_at FROM gateway_heartbeats WHERE last_heartbeat > ?",
    )
    .all(Date.now() / 1000 - heartbeatSeconds)
    .filter(({ host, started_at: since }) => host !== hostname() || predatesPidNamespace(since * 1000))
    .map(({ host }) => host);
}

export function holdersOf(store: Store): string[] {
  return [...leaseHolders(store, Date.now() / 1000), ...distantBackends(store)];
}
