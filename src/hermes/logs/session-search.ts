import { sightingsIn } from "./attribute.ts";
import { calibrate, widestZoneMs } from "./calibrate.ts";
import type { Chunk } from "./chunk.ts";
import type { LogEvent } from "./events.ts";
import type { LogFile } from "./log-files.ts";
import { type SessionLog, turnsOf } from "./turns.ts";

/** One conversation to look for. Times are epoch milliseconds. */
export interface LogQuery {
  /** The profile whose logs are tried first. */
  profile: string;
  sessionIds: string[];
  turns: number;
  /** No wanted turn began before this. */
  since: number;
  /** When the latest turn began, as far as the store knows. */
  latestAt: number;
  /** The times of stored messages, against which the log's zone is calibrated. */
  storedAt: number[];
  /** An older thread: it is looked for only in what is read for others. */
  incidental?: boolean;
}

const eventLimit = 5000;
const marginMs = 60_000;
const longestTurnMs = 6 * 3_600_000;

/** Gathers one conversation's events from any number of files, and knows when it has enough. */
export class SessionSearch {
  readonly query: LogQuery;
  readonly #events: LogEvent[] = [];
  /** How often each record has been seen in each file. */
  readonly #copies = new Map<string, Map<string, number>>();
  readonly #stirredAt: number;
  #latestOffset = Number.POSITIVE_INFINITY;
  #log: SessionLog = { turns: [], between: [] };
  /** What to add to a wall clock to get epoch time, once the latest turn has been found. */
  #offset: number | null = null;

  constructor(query: LogQuery) {
    this.query = query;
    this.#stirredAt = Math.max(query.latestAt, ...query.storedAt);
  }

  get log(): SessionLog {
    return { ...this.#log, turns: this.#log.turns.slice(-this.query.turns) };
  }

  /** The store's latest turn has been found. */
  get explained(): boolean {
    return this.#offset !== null;
  }

  /** Whether records at this wall clock, or before it, can still matter. */
  reachesBackTo(clock: number | null): boolean {
    if (this.#events.length >= eventLimit) return false;
    if (clock === null) return true;
    if (this.#offset === null) return clock + widestZoneMs >= this.query.latestAt;
    return this.#log.turns.length <= this.query.turns && clock + this.#offset >= this.query.since - marginMs;
  }

  /** Whether a chunk that starts at this wall clock was written long after the conversation last stirred. */
  endedBefore(clock: number | null): boolean {
    if (clock === null) return false;
    return clock - widestZoneMs - longestTurnMs > this.#stirredAt;
  }

  /** `named` are the lines that hold its ids. `latestOffset` is the file's modification time less the wall clock of its last record. */
  read(chunk: Chunk, file: LogFile, named: number[], ownFile: boolean, latestOffset: number): void {
    const room = eventLimit - this.#events.length;
    if (room <= 0) return;
    const sightings = sightingsIn(chunk, file, named, this.query.sessionIds, ownFile).slice(-room);
    const fresh = sightings.filter(({ identity }) => {
      const counts = this.#copies.getOrInsertComputed(identity, () => new Map());
      const seenHere = (counts.get(file.path) ?? 0) + 1;
      const isNew = seenHere > Math.max(0, ...counts.values());
      counts.set(file.path, seenHere);
      return isNew;
    });
    if (fresh.length === 0) return;
    this.#latestOffset = Math.min(this.#latestOffset, latestOffset);
    // Chunks come newest first and the sort is stable, so records of one millisecond keep their order.
    this.#events.unshift(...fresh.map(({ event }) => event));
    const asWritten = turnsOf(this.#events.sort((a, b) => a.at - b.at));
    this.#log = calibrate(asWritten, this.query.storedAt, this.#latestOffset);
    const latest = this.#log.turns.at(-1);
    const written = asWritten.turns.find((turn) => turn.events[0]?.evidence === latest?.events[0]?.evidence);
    if (latest && written && latest.lastAt >= this.query.latestAt - marginMs) this.#offset = latest.at - written.at;
  }
}
