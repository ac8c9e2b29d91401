import type { Price } from "../hermes/config/routes.ts";
import type { Finding } from "../hermes/finding.ts";
import type { Engine } from "../hermes/rooms/room.ts";
import type { MessageSize } from "../hermes/store/size.ts";
import type { Message } from "../text/message.ts";

export type Colour = "green" | "yellow" | "purple" | "red" | "grey";

export const verdictColours = {
  healthy: "green",
  passed: "green",
  working: "green",
  on_fallback: "yellow",
  context_high: "yellow",
  slow: "yellow",
  rate_limited: "purple",
  provider_unstable: "purple",
  unverified: "purple",
  context_overflow: "red",
  history_rejected: "red",
  request_refused: "red",
  no_reply: "red",
  platform_down: "red",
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
  gateway_stopped: "grey",
  remote: "grey",
} as const satisfies Record<string, Colour>;

export type Verdict = keyof typeof verdictColours;

/** For these, the first finding's excerpt is what the user came for: the answer that never arrived, or the error's own words. */
export const quotedVerdicts: Verdict[] = ["delivery_gap", "platform_down", "request_refused", "no_reply"];

export const repairActions = ["compress", "rotate", "rescue", "unblock", "reroute"] as const;
export type RepairAction = (typeof repairActions)[number];

/** Anything unknown is null. */
export interface Route {
  provider: string | null;
  model: string | null;
  baseUrl: string | null;
  window: number | null;
  /** These three are given for the config's routes only. The credential is where a key is kept, never its value. */
  windowSource?: string | null;
  credential?: string | null;
  price?: Price | null;
}

/** The work of one turn. */
export interface LoopFigures {
  steps: number;
  compressions: number;
  toolFailures: { tool: string; count: number }[];
  repeatedCalls: { tool: string; count: number } | null;
  timeouts: number;
  /** Whether the last step really ended the turn. */
  ended: boolean;
  endReason: string | null;
}

/** What takes the most room in the context, largest first. */
export interface ContextFillers {
  messages: MessageSize[];
  tools: { tool: string; tokens: number }[];
}

/** Where a turn's time went, in seconds. `queue` is all that Hermes does before it asks the model. */
export interface TurnTime {
  queue: number;
  provider: number;
  retries: number;
  compression: number;
  tools: number;
}

export interface TurnPoint {
  at: number;
  tokens: number | null;
  onFallback: boolean;
  /** What happened to the session just before this turn, or during it. */
  event: "compression" | "rotation" | null;
  loop: LoopFigures;
  time: TurnTime;
}

/** A setting that the advice names. */
export interface SettingAdvice {
  /** Whose config.yaml holds it. */
  profile: string;
  path: string[];
  /** Null where only the user can know the right value. */
  suggested: string | number | boolean | null;
}

/** A test in a new session, which `repair` takes before it changes anything. */
export interface Experiment {
  /** The route that the session keeps. Null where it follows the config. */
  route: Pick<Route, "provider" | "model"> | null;
  /** If a new session answers, the history is at fault. */
  mayRotate: boolean;
  /** The fault may be over, so the member's own session is asked again before it is retired. */
  mayHavePassed: boolean;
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
  /** When the verdict's evidence happened, in epoch milliseconds. */
  at: number | null;
  settings: SettingAdvice[];
  repair: RepairAction | null;
  experiment: Experiment | null;
  /** The first is the evidence for the verdict, and has the verdict as its code. */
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
  /** Of the recent turns that a model served, the share that a fallback did. */
  fallbackShare: number | null;
  /** Hermes' own reason code for the latest failure. */
  hermesReason: string | null;
  /** When a rate limit lifts, in epoch milliseconds. */
  resetAt: number | null;
  loop: LoopFigures | null;
  fillers: ContextFillers;
  /** WARNING and ERROR records of the recent turns that no rule understood, and the newest of them, redacted. */
  unrecognised: { count: number; records: { text: string; evidence: string }[] };
}

export interface ChatReport extends MemberReport {
  /** What `--chat` takes. */
  id: string;
  /** Hermes' own word: `desktop`, `cli`, `telegram`… */
  platform: string;
  name: string | null;
}

interface RoomReport {
  id: string;
  name: string;
  engine: Engine;
  findings: Finding[];
  members: MemberReport[];
}

export interface Report {
  format: 1;
  rooms: RoomReport[];
  chats: ChatReport[];
  /** Faults that belong to no listed member, such as a profile that cannot be read. */
  findings: Finding[];
}

export function membersIn(report: Report): MemberReport[] {
  return [...report.rooms.flatMap(({ members }) => members), ...report.chats];
}
