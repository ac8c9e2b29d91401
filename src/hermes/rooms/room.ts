import type { ProblemCode } from "../../system/problem-codes.ts";
import type { Finding } from "../finding.ts";

/** Each new top-level message starts a thread. Older ones say nothing about the Bot as it is now. */
export const recentThreads = 6;

export type Engine = "desktop" | "hosted" | "unified";

/** A group chat as its files show it, whichever engine drives it. All times are epoch milliseconds. */
export interface Room {
  id: string;
  name: string;
  engine: Engine;
  /** Why no repair may touch this room, such as a frozen copy or a room made read-only. Null for a live one. */
  closed: Closure | null;
  /** The SQLite file that holds the room's record, and the profile that owns it. Null for `desktop`. */
  store: { profile: string; path: string } | null;
  seats: Seat[];
  /** The newest visible entries, oldest first. Null where no copy of the log is on disk. */
  log: RoomEntry[] | null;
  /** `log` is known to be complete up to this time; a copy that Desktop flushes late says nothing past it. */
  logCurrentAt: number | null;
  /** A turn is queued or running, or a message still awaits its round. */
  busy: boolean;
  findings: Finding[];
}

const engineTraits: Record<Engine, { drivenByDesktop: boolean; logsUnderEntryId: boolean }> = {
  desktop: { drivenByDesktop: true, logsUnderEntryId: false },
  hosted: { drivenByDesktop: false, logsUnderEntryId: false },
  unified: { drivenByDesktop: false, logsUnderEntryId: true },
};

/** The Desktop app itself sends each prompt and posts each reply. In other rooms a gateway does. */
export const isDrivenByDesktop = ({ engine }: Room): boolean => engineTraits[engine].drivenByDesktop;

/** The log may tag every session of a member's lineage with the one `entryId`. */
export const logsUnderEntryId = ({ engine }: Room): boolean => engineTraits[engine].logsUnderEntryId;

export interface RoomEntry {
  id: string;
  at: number;
  /** The speaker's profile, or null for the user. */
  profile: string | null;
  text: string;
  thread: string | null;
  /** The `memberId`s that a gateway room asks to answer it. */
  wakes?: string[];
  /** A scheduled job posted it in the user's place. */
  scheduled?: boolean;
}

/** One member of a room. */
export interface Seat {
  profile: string;
  /** What mentions use. */
  handle: string;
  /** What a gateway room's events use; the profile's name on `desktop`. */
  memberId: string;
  /** Its sessions are on another machine. */
  remote: boolean;
  /** Most recently active first, one for each thread. Empty before the member's first turn. */
  sessions: Lineage[];
  /** Paused by a stop word. */
  hold: Finding | null;
  /** What keeps the room from asking this member. */
  blocker: Blocker | null;
  /** How the room itself recorded this member's latest turn. Desktop keeps no such record. */
  lastTurn: RoomTurn | null;
  findings: Finding[];
}

/** The chain of sessions that a room, or a chat, sends one member's prompts into. */
export interface Lineage {
  /** The `sessions` row that now receives messages. */
  sessionId: string;
  /** The id that the room asks Hermes for: Desktop's stored pointer, the title's holder, or the logical id. */
  entryId: string;
  /** Every row of the conversation, root first. */
  lineage: string[];
  /** The title that the room looks up, whether or not a row holds it. */
  title: string;
  thread: string | null;
  lastActivity: number;
  /** Set where room prompts still land here although the session has been retired. */
  staleMapping: Finding | null;
}

export type Blocker = { finding: Finding } & (
  | { kind: "stranded" }
  | { kind: "task"; taskId: string; status: string; executionGeneration: number }
  | { kind: "admission"; admissionId: string; executionGeneration: number }
  /** Work is waiting and no worker drives the room. */
  | { kind: "no_worker" }
);

export interface RoomTurn {
  at: number;
  status: "running" | "replied" | "passed" | "empty" | "failed" | "cancelled" | "deferred";
  error: string | null;
  /** Hermes' own guess at the cause. */
  reasonCode: string | null;
  evidence: string;
}

/** Why a room takes no more turns. A repair is refused under the same code. */
export type Closure = Finding<ProblemCode>;
