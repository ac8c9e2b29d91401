import type { Home } from "../../hermes/home.ts";
import type { Store } from "../../hermes/store/connection.ts";
import type { RunContext, StepResult, Workshop } from "../context.ts";
import type { Target } from "../plan.ts";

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
 * What differs between Hermes' room engines. Each change goes through `run.begin` and `run.end`,
 * and each method can be entered again after a crash.
 */
export interface RoomEngine {
  /** Whether `rollback` can reverse this engine's changes row by row. */
  undoable: boolean;
  /** Waits or refuses until this member may be changed. Called before anything is written. */
  ensureReady(workshop: Workshop, target: Target): Promise<void>;
  compress(context: RunContext, target: Target): Promise<StepResult>;
  rotate(context: RunContext, target: Target): Promise<StepResult>;
  /** Absent where a blocked room needs `rescue` instead. */
  unblock?(context: RunContext, target: Target): Promise<StepResult>;
  /** The session that the room's next prompt would reach. */
  currentSession(store: Store, target: Target, home: Home): string | null;
  /** Whether `sendMarker` would work now. If not, the user is asked to send the marker. */
  canSendMarker(context: RunContext, target: Target): Promise<boolean>;
  /** The marker goes through the room, so it must mention the member. */
  markerInRoom: boolean;
  /** Resolves when the turn has ended. */
  sendMarker(context: RunContext, target: Target, marker: Marker): Promise<MarkerReport>;
}
