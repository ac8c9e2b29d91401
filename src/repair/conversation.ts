import * as z from "zod/mini";
import { asObject } from "../system/json.ts";

const roomSchema = z.object({
  id: z.string(),
  name: z.string(),
  roster: z.array(z.string()),
  /** The visible entries that acceptance expects to find again. */
  entries: z.array(z.object({ id: z.string(), at: z.number() })),
  /** The profile whose gateway drives the room. */
  owner: z.nullable(z.string()),
});

const chatSchema = z.object({
  platform: z.string(),
  name: z.nullable(z.string()),
  /** These two find its row in the gateway's routing index. */
  scope: z.string(),
  key: z.string(),
  /** The profile whose store holds that row. Null: the member's own, whatever it is called by then. */
  owner: z.nullable(z.string()),
});

/** Where a member talks. Each kind has an engine. */
export const conversationSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["desktop_room", "hosted_room", "unified_room"]), room: roomSchema }),
  z.object({ kind: z.enum(["direct_chat", "unified_chat"]) }),
  z.object({ kind: z.literal("messaging_chat"), chat: chatSchema }),
  // No conversation at all: the target is the profile's settings.
  z.object({ kind: z.literal("profile") }),
]);

export type Conversation = z.infer<typeof conversationSchema>;
export type PlannedRoom = z.infer<typeof roomSchema>;

export function roomOf({ conversation }: { conversation: Conversation }): PlannedRoom | null {
  return "room" in conversation ? conversation.room : null;
}

/** For the engine and the changes that only a messaging chat has. */
export function chatOf({ conversation }: { conversation: Conversation }): z.infer<typeof chatSchema> {
  if (conversation.kind !== "messaging_chat") throw new Error(`A ${conversation.kind} is no messaging chat`);
  return conversation.chat;
}

// run.json tells the kinds apart by `engine` and by whether `room` is null. Its `conversation` is the session.
// So two kinds may share a name here only if one of them is a room and the other is not.
const storedEngines: Record<Conversation["kind"], string> = {
  desktop_room: "desktop",
  hosted_room: "hosted",
  unified_room: "unified",
  direct_chat: "desktop",
  unified_chat: "unified",
  profile: "profile",
  messaging_chat: "messaging",
};

export function toStoredTarget({
  conversation: { kind, ...fields },
  session,
  ...rest
}: {
  conversation: Conversation;
  session: unknown;
}): object {
  return { ...rest, room: null, ...fields, engine: storedEngines[kind], conversation: session };
}

export function fromStoredTarget(value: unknown): unknown {
  const stored = asObject(value);
  const [kind] =
    Object.entries(storedEngines).find(
      ([each, engine]) => engine === stored.engine && each.endsWith("_room") === (stored.room !== null),
    ) ?? [];
  return { ...stored, conversation: { ...stored, kind }, session: stored.conversation };
}
