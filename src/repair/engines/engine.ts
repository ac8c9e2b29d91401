import type { Survey } from "../../diagnosis/survey.ts";
import type { Home } from "../../hermes/home.ts";
import type { Store } from "../../hermes/store/connection.ts";
import type { Problem } from "../../system/problem.ts";
import type { Message } from "../../text/message.ts";
import type { RepairContext, RunContext, StepResult } from "../context.ts";
import type { Plan, Target } from "../plan.ts";
import type { ReadMember } from "../planning/members.ts";

/** What planning knows besides the member. */
export interface Setup {
  survey: Survey;
  marker: Plan["marker"];
  launcher: string | null;
  canStartChild: boolean;
}

export interface EnginePlan {
  /** Whether the Hermes that this engine works through can be started. */
  hasHermes: boolean;
  /** How the member would be rotated. */
  rotation: Target["rotation"];
  rotationObstacle?: Problem | false;
  /** Stores that a repair changes besides the member's and the room's, relative to the home. */
  stores?: string[];
}

export interface Marker {
  nonce: string;
  text: string;
}

/** What Hermes itself said of a marker turn. It never proves one alone: the store must show it too. */
export interface MarkerReport {
  provider: string | null;
  model: string | null;
  error: string | null;
}

/**
 * What differs between kinds of conversation. Each change goes through `run.begin` and `run.end`,
 * and each method can be entered again after a crash.
 */
export interface Engine {
  /** Whether `rollback` can reverse this engine's changes row by row. */
  undoable: boolean;
  /** Desktop's storage holds the room's record, so Level 3 applies. */
  usesDesktopStorage: boolean;
  /** A compression is made by a Hermes child of our own. */
  compressesInChild?: true;
  /** Pure. Throws a refusal where the member can have no repair at all. */
  plan(member: ReadMember, setup: Setup): EnginePlan;
  /** Waits or refuses until this member may be changed. Called before anything is written. */
  ensureReady(context: RepairContext, target: Target): Promise<void>;
  compress(context: RunContext, target: Target): Promise<StepResult>;
  rotate(context: RunContext, target: Target): Promise<StepResult>;
  /** Points the session at the configured route, and keeps its messages. */
  reroute(context: RunContext, target: Target): Promise<StepResult>;
  /** Absent where a blocked room needs `rescue` instead. */
  unblock?: { describe(target: Target): Message; run(context: RunContext, target: Target): Promise<StepResult> };
  /** The session that the room's next prompt would reach. */
  currentSession(store: Store, target: Target, home: Home): string | null;
  /** Whether our own child may take the marker turn, without tools. It comes first, while Hermes is stopped. */
  markerInChild(target: Target): boolean;
  /** Gets ready for a marker that the user sends, and says where to send it. Absent where the usual words do. */
  askForMarker?(context: RunContext, target: Target): Promise<Message>;
  /** Posts a marker through the running room, with the Bot's tools. Where neither way is open, the user sends it. */
  roomMarker?: {
    canPost(context: RunContext, target: Target): Promise<boolean>;
    /** Resolves when the turn has ended. */
    post(context: RunContext, target: Target, marker: Marker): Promise<MarkerReport>;
  };
}
