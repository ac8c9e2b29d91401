import type { ProfileFiles } from "../config/profile-files.ts";
import { pathInHome } from "../evidence.ts";
import { type Home, type Profile, profileNamed } from "../home.ts";
import type { LogFiles } from "../logs/log-files.ts";
import type { Chat } from "../rooms/chat.ts";
import { lineageFrom } from "../rooms/lineage-from.ts";
import { readColumns } from "../store/columns.ts";
import type { OpenStores } from "../store/open-stores.ts";
import { type SessionRow, sessionById } from "../store/sessions.ts";
import { type ConnectionFault, connectionFault } from "./connection.ts";
import { type Delivery, loggedFailure, readLedger } from "./delivery.ts";
import type { GatewayEvent } from "./gateway-lines.ts";
import { readGatewayLog } from "./gateway-log.ts";
import type { GatewayState, PlatformState } from "./gateway-state.ts";
import { hermesCommand } from "./hermes-command.ts";
import { hasCredential, isForPeople, isKnownPlatform, knownPlatforms, setupOf } from "./platforms.ts";
import type { ChatRoute, Pointer } from "./routing.ts";
import { type Address, type Arrival, isArrival, latestArrival } from "./traffic.ts";

/** The way between a platform and one Bot. Its chats share it. */
export interface Link {
  gateway: GatewayState | null;
  entry: PlatformState | null;
  setup: ReturnType<typeof setupOf>;
  fault: ConnectionFault | null;
  /** How a command begins, for the Bot's profile and for the gateway's. */
  commands: { profile: string; gateway: string };
}

export interface Messaging extends Address {
  /** Null where no gateway's index holds the chat. */
  pointer: Pointer | null;
  link: Link;
  arrival: Arrival | null;
  delivery: Delivery | null;
}

/** What is known of one profile before its chats are put together. */
export interface ChatSources {
  home: Home;
  stores: OpenStores;
  logs: LogFiles;
  profile: Profile;
  files: ProfileFiles;
  gateway: GatewayState | null;
  routes: ChatRoute[];
  /** Its recent messaging sessions, newest first, whether or not a route leads to them. */
  sessions: SessionRow[];
  now: number;
}

interface Found extends Address, Pick<Chat, "name" | "conversation"> {
  pointer: Pointer | null;
  usedAt: number;
}

const dayMs = 86_400_000;
const inUseMs = 30 * dayMs;

export function isMessagingSession({ source, chat_id }: SessionRow): boolean {
  return isKnownPlatform(source) || (Boolean(chat_id) && isForPeople(source) && !/^(?:desktop|cli|tui)$/.test(source));
}

/** One for each routing key. The gateway's pointer says which session is the chat's; else the newest is. */
function storedChats({ stores, profile, routes, sessions }: ChatSources): Found[] {
  const found = new Map<string, Found>();
  for (const route of routes) {
    if (found.has(route.key) || !isForPeople(route.platform)) continue;
    const conversation = stores.read(profile, (store) => {
      const row = sessionById(store, route.pointer.sessionId);
      return row && lineageFrom(store, row);
    });
    found.set(route.key, { ...route, conversation, usedAt: conversation?.lastActivity ?? route.usedAt });
  }
  const taken = new Set([...found.values()].flatMap(({ conversation }) => conversation?.lineage ?? []));
  stores.read(profile, (store) => {
    for (const row of sessions) {
      const columns = readColumns(store, row.id, ["id", "session_key", "display_name"]);
      const key = columns.session_key ? String(columns.session_key) : null;
      const identity = key ?? `${row.source}:${row.chat_id ?? row.id}`;
      const wasLeft = !key && routes.some(({ platform, chatId }) => platform === row.source && chatId === row.chat_id);
      if (found.has(identity) || taken.has(row.id) || wasLeft) continue;
      const conversation = lineageFrom(store, row);
      for (const id of conversation.lineage) taken.add(id);
      const name = columns.display_name ? String(columns.display_name) : row.title;
      const usedAt = conversation.lastActivity;
      found.set(identity, {
        platform: row.source,
        chatId: row.chat_id,
        key,
        name,
        conversation,
        pointer: null,
        usedAt,
      });
    }
  });
  return [...found.values()].sort((a, b) => b.usedAt - a.usedAt);
}

function linkTo(platform: string, { home, profile, files, gateway, now }: ChatSources, events: GatewayEvent[]): Link {
  return {
    gateway,
    entry: gateway?.platforms.find((each) => each.profile === profile.name && each.platform === platform) ?? null,
    setup: setupOf(platform, files),
    // A served profile's log does not show the gateway's start.
    fault: connectionFault(
      events.filter(({ at }) => at >= (gateway?.startedAt ?? 0)),
      platform,
      now,
    ),
    commands: {
      profile: hermesCommand(home, profile.name),
      gateway: hermesCommand(home, gateway?.owner.name ?? profile.name),
    },
  };
}

/** Whether a platform is worth a line even though no chat on it has been used lately. */
function isExpected({ setup, entry, gateway }: Link, now: number): boolean {
  if (setup !== "absent") return setup === "on";
  return Boolean(entry && !entry.leftOver && entry.state !== "disabled" && now - (gateway?.at ?? 0) < 7 * dayMs);
}

/** Stands for a platform with no stored chat. Whoever wrote last is probably its owner, trying it out. */
function placeholder(platform: string, events: GatewayEvent[]): Found {
  const { chatId = null, key = null } = events.findLast(isArrival) ?? {};
  return { platform, chatId, key, name: null, conversation: undefined, pointer: null, usedAt: 0 };
}

function idOf(profile: string, { platform, key, chatId, conversation, pointer }: Found): string {
  if (!conversation && !pointer) return `${profile}/${platform}`;
  return `${profile}/${key?.replace(/^agent:[^:]+:/, "") ?? `${platform}:${chatId ?? conversation?.lineage[0]}`}`;
}

/** A profile's messaging chats that are in use, and one entry for each platform that has none. */
export function findMessagingChats(sources: ChatSources): Chat[] {
  const { home, stores, logs, profile, files, gateway, now } = sources;
  const stored = storedChats(sources);
  if (stored.length === 0 && !gateway) return [];
  const ledgerOf = (name: string): Map<string, Delivery> | undefined => {
    const owner = profileNamed(home, name);
    return owner && stores.read(owner, (store) => readLedger(store, pathInHome(home, owner.storePath)));
  };
  const owners = new Set([profile.name, ...stored.flatMap(({ pointer }) => pointer?.owner ?? [])]);
  const ledgers = new Map([...owners].map((name) => [name, ledgerOf(name)]));
  const platforms = new Set([
    ...stored.map(({ platform }) => platform),
    ...(gateway?.platforms ?? []).filter((entry) => entry.profile === profile.name).map(({ platform }) => platform),
    // A gateway that fails early, or lacks a platform's library, records no entry for it.
    ...(gateway?.owner === profile ? knownPlatforms.filter((platform) => hasCredential(platform, files)) : []),
  ]);
  const events = readGatewayLog(logs, profile, gateway, [...platforms]);
  return [...platforms].filter(isForPeople).flatMap((platform) => {
    const link = linkTo(platform, sources, events);
    const own = events.filter((event) => (event.platform ?? platform) === platform);
    const all = stored.filter((chat) => chat.platform === platform);
    const arrivals = new Map<Found, Arrival | null>();
    const active = new Set(own.filter(isArrival).flatMap(({ chatId, key }) => [chatId, key]));
    for (const chat of all) {
      // Threads of one chat share its id in the log, where a message is taken for the thread that was used last.
      const chatId = active.delete(chat.chatId) ? chat.chatId : null;
      if (chatId || active.has(chat.key)) arrivals.set(chat, latestArrival(own, { ...chat, chatId }));
    }
    const inUse = all.filter((chat) => now - Math.max(chat.usedAt, arrivals.get(chat)?.at ?? 0) < inUseMs);
    const standIn = all[0] ?? placeholder(platform, own);
    if (all.length === 0) arrivals.set(standIn, latestArrival(own, standIn));
    const listed = inUse.length > 0 ? inUse : isExpected(link, now) || (all.length > 0 && !gateway) ? [standIn] : [];
    return listed.map((chat) => {
      const { key, chatId, pointer, name, conversation } = chat;
      const recorded = [...new Set([profile.name, pointer?.owner ?? profile.name])]
        .flatMap((owner) => ledgers.get(owner)?.get(key ?? "") ?? [])
        .sort((a, b) => b.at - a.at)[0];
      const logged = arrivals.has(chat) ? loggedFailure(own, chatId) : null;
      // The ledger has the last word on a reply that both know of: it alone shows a later delivery.
      const loggedIsLater = logged && logged.at > (recorded?.at ?? 0) + 2000;
      const delivery = logged && (loggedIsLater || recorded?.state === "sending") ? logged : (recorded ?? null);
      const messaging = { platform, key, chatId, pointer, link, arrival: arrivals.get(chat) ?? null, delivery };
      return { id: idOf(profile.name, chat), profile: profile.name, platform, name, conversation, messaging };
    });
  });
}

/** A message or a reply is outstanding. */
export function mayBeUnsent({ arrival, delivery }: Messaging): boolean {
  return (arrival?.stage ?? "ready") !== "ready" || (delivery?.state ?? "delivered") !== "delivered";
}
