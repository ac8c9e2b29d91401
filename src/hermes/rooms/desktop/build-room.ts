import { desktopRoomText } from "../../../text/catalog.ts";
import { pathInHome } from "../../evidence.ts";
import { type Home, profileNamed } from "../../home.ts";
import type { Store } from "../../store/connection.ts";
import type { OpenStores } from "../../store/open-stores.ts";
import { hasTable } from "../../store/schema.ts";
import type { Lineage, Room, Seat } from "../room.ts";
import type { Traces } from "./assign-sessions.ts";
import { lineagesOf, titleCollision } from "./conversations.ts";
import type { BotMeta } from "./desktop-records.ts";
import { turnLimitsMs, withPauses } from "./pauses.ts";
import { newestEntryAt, type RoomRecord } from "./room-record.ts";
import { latestRoomPrompt } from "./room-sessions.ts";
import { type RosterEntry, rosterOf, visibleLog } from "./roster.ts";

export interface RoomSources {
  home: Home;
  stores: OpenStores;
  bots: Map<string, BotMeta>;
  record: RoomRecord;
  /** By profile. */
  traces: Map<string, Traces>;
}

function hasLiveLease(store: Store, conversations: Lineage[]): boolean {
  if (!hasTable(store, "session_turn_leases")) return false;
  const lease = store.prepare("SELECT 1 FROM session_turn_leases WHERE conversation_id = ? AND expires_at > ?");
  return conversations.some(({ lineage }) => lease.get(lineage[0], Date.now() / 1000));
}

function readSeat({ home, stores, record, traces }: RoomSources, entry: RosterEntry): { seat: Seat; running: boolean } {
  const { profile, remote, member } = entry;
  const owner = remote ? undefined : profileNamed(home, profile);
  const read =
    owner &&
    stores.read(owner, (store) => {
      const file = pathInHome(home, owner.storePath);
      const view = { store, file, profile, record, traces: traces.get(profile) ?? { titled: [], strays: [] } };
      const sessions = lineagesOf(view);
      const handle = member?.handle ?? (sessions[0] && latestRoomPrompt(store, sessions[0].sessionId)?.handle);
      return { sessions, handle, findings: titleCollision(view), running: hasLiveLease(store, sessions) };
    });
  const missing = {
    code: "profile_missing",
    text: desktopRoomText.profileMissing({ profile }),
    evidence: `profiles/${profile}`,
  };
  const seat: Seat = {
    profile,
    handle: read?.handle ?? member?.handle ?? profile,
    memberId: profile,
    remote,
    sessions: read?.sessions ?? [],
    hold: null,
    blocker: null,
    lastTurn: null,
    findings: owner || remote ? (read?.findings ?? []) : [missing],
  };
  return { seat, running: read?.running ?? false };
}

export function buildRoom(sources: RoomSources): Room {
  const { record, bots, traces } = sources;
  const roster = rosterOf(record, bots, [...traces.keys()]);
  const log = visibleLog(record, roster);
  const askedAt = newestEntryAt(record, "user");
  // A Bot whose session was deleted is still known by the room's prompts in a retired one.
  const lastSeen = ({ sessions, profile }: Seat): number =>
    sessions[0]?.lastActivity ?? Math.max(-1, ...(traces.get(profile)?.strays ?? []).map(({ prompt }) => prompt.at));
  const unlisted = [...traces.keys()]
    .filter((profile) => !roster.some((entry) => entry.profile === profile))
    .map((profile) => readSeat(sources, { profile, remote: false, member: null }))
    // A Bot that was taken off the roster leaves its sessions behind.
    .filter(({ seat }) => lastSeen(seat) >= (record.members.length > 0 ? askedAt : 0));
  const seated = [...roster.map((entry) => readSeat(sources, entry)), ...unlisted];
  const seats = seated.map(({ seat, running }) => (seat.remote ? seat : withPauses(seat, record, log ?? [], running)));
  const unanswered =
    log?.at(-1)?.profile === null && seats.some(({ sessions }) => (sessions[0]?.lastActivity ?? 0) < askedAt);
  return {
    id: record.id,
    name: record.name,
    engine: "desktop",
    closed: null,
    store: null,
    seats,
    log,
    logCurrentAt: log && record.logCurrentAt,
    busy: seated.some(({ running }) => running) || (unanswered && Date.now() - askedAt < turnLimitsMs.idle),
    findings: [],
  };
}
