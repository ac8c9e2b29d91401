import type { Problem } from "../../system/problem.ts";
import type { Config } from "../config/read-config.ts";
import type { Finding } from "../finding.ts";
import type { BackendNote } from "../logs/desktop-log.ts";
import type { SessionLog } from "../logs/turns.ts";
import type { Chat } from "../rooms/chat.ts";
import type { Lineage, Room } from "../rooms/room.ts";
import type { SessionState } from "../store/session-state.ts";

/** All that the diagnosis knows of a home, at one moment. */
export interface Snapshot {
  takenAt: number;
  rooms: Room[];
  chats: Chat[];
  profiles: Map<string, ProfileFacts>;
  conversations: Map<Lineage, LineageFacts>;
  /** Faults in files that belong to no one member. */
  findings: Finding[];
}

export interface ProfileFacts {
  config: Config;
  /** Paths relative to the home, for evidence. */
  configName: string;
  storeName: string;
  storeBytes: number;
  storeProblem: Problem | null;
  backend: BackendNote | null;
  /** The newest message in any of its examined conversations, in epoch milliseconds. */
  activeAt: number;
}

export interface LineageFacts {
  state: SessionState;
  log: SessionLog;
  /** The latest answer, redacted, where the room's log is at hand and does not show it, or a platform may lack it. */
  unseenAnswer: string | null;
}
