import type { Messaging } from "../messaging/messaging-chats.ts";
import type { Lineage } from "./room.ts";

/** A conversation with one Bot outside any room: in Desktop, at a terminal, or on a messaging platform. */
export interface Chat {
  /** What `--chat` takes. It outlasts compressions, and for a messaging chat new sessions too. */
  id: string;
  profile: string;
  /** Hermes' own word: `desktop`, `cli`, `telegram`… */
  platform: string;
  name: string | null;
  /** Undefined for a platform on which nothing has been stored yet. */
  conversation: Lineage | undefined;
  messaging: Messaging | null;
}
