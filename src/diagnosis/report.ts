import type { Finding } from "../hermes/finding.ts";
import type { Engine } from "../hermes/rooms/room.ts";
import type { Message } from "../text/message.ts";

export type Colour = "green" | "yellow" | "purple" | "red" | "grey";

export const verdictColours = {
  healthy: "green",
  passed: "green",
  working: "green",
  on_fallback: "yellow",
  context_high: "yellow",
  rate_limited: "purple",
  provider_unstable: "purple",
  unverified: "purple",
  context_overflow: "red",
  history_rejected: "red",
  stale_route: "red",
  stale_mapping: "red",
  room_blocked: "red",
  auth_failed: "red",
  quota_exhausted: "red",
  model_unavailable: "red",
  config_error: "red",
  agent_loop: "red",
  waiting_on_user: "red",
  delivery_gap: "red",
  no_backend_slot: "red",
  backend_down: "red",
  session_locked: "red",
  storage_fault: "red",
  not_dispatched: "grey",
  held: "grey",
  remote: "grey",
} as const satisfies Record<string, Colour>;

export type Verdict = keyof typeof verdictColours;

export const repairActions = ["compress", "rotate", "rescue", "unblock"] as const;
export type RepairAction = (typeof repairActions)[number];

/** Anything unknown is null. */
export interface Route {
  provider: string | null;
  model: string | null;
  baseUrl: string | null;
  window: number | null;
}

export interface TurnPoint {
  at: number;
  tokens: number | null;
  onFallback: boolean;
  /** What happened to the session just before this turn, or during it. */
  event: "compression" | "rotation" | null;
}

/** This is the `MEMBER` of `check --json`: add fields freely, but rename or remove none. */
export interface MemberReport {
  profile: string;
  sessionId: string | null;
  verdict: Verdict;
  colour: Colour;
  /** What happened, in one plain sentence. */
  summary: Message;
  nextStep: Message;
  repair: RepairAction | null;
  findings: Finding[];
  route: { config: Route | null; session: Route | null; runtime: Route | null; fallbacks: Route[] };
  context: {
    tokens: number | null;
    window: number | null;
    /** Where `tokens` came from. */
    source: string | null;
    /** The size at which Hermes starts to compress by itself. */
    trigger: number | null;
  };
  /** Recent turns, oldest first. */
  turns: TurnPoint[];
}

export interface RoomReport {
  id: string;
  name: string;
  engine: Engine;
  findings: Finding[];
  members: MemberReport[];
}

export interface Report {
  format: 1;
  rooms: RoomReport[];
  chats: MemberReport[];
  /** Faults that belong to no listed member, such as a profile that cannot be read. */
  findings: Finding[];
}
