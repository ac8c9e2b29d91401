import type { Room } from "../../hermes/rooms/room.ts";
import { witnessOf } from "../../hermes/rooms/witness.ts";
import { readStore, type Store } from "../../hermes/store/connection.ts";
import { wholeConversation } from "../../hermes/store/earlier-sessions.ts";
import { type HandoverSources, readSources } from "../../hermes/store/handover-sources.ts";
import { profileOf, type RepairContext } from "../context.ts";
import { roomOf } from "../conversation.ts";
import { plannedSession, type Target } from "../plan.ts";

/** `choose` picks the sessions. Nothing that the user has deleted from a note is left out yet. */
export async function readSaid(
  context: Pick<RepairContext, "home"> & { rooms?: Room[] },
  target: Target,
  choose = (store: Store): string[] =>
    wholeConversation(store, plannedSession(target).lineage, roomOf(target)?.name ?? ""),
): Promise<HandoverSources> {
  const room = roomOf(target);
  const witness = room ? await witnessOf(context.home, room.id, context.rooms) : undefined;
  return readStore(profileOf(context, target).storePath, (store) =>
    readSources(store, choose(store), target.profile, witness),
  );
}
