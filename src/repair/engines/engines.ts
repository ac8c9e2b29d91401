import type { Conversation } from "../conversation.ts";
import type { Target } from "../plan.ts";
import { desktopEngine, directChatEngine } from "./desktop.ts";
import type { Engine } from "./engine.ts";
import { hostedEngine } from "./hosted.ts";
import { messagingEngine } from "./messaging.ts";
import { unifiedChatEngine, unifiedEngine } from "./unified.ts";

const engines: Record<Conversation["kind"], Engine> = {
  desktop_room: desktopEngine,
  direct_chat: directChatEngine,
  hosted_room: hostedEngine,
  unified_room: unifiedEngine,
  unified_chat: unifiedChatEngine,
  // It has no session to act on, and config.yaml may be replaced while Hermes runs.
  profile: { ...directChatEngine, ensureReady: async () => {} },
  messaging_chat: messagingEngine,
};

export function engineOf({ conversation }: Pick<Target, "conversation">): Engine {
  return engines[conversation.kind];
}
