import { messagingText } from "../../text/catalog.ts";
import type { ProfileFiles } from "../config/profile-files.ts";
import { pathInHome } from "../evidence.ts";
import type { Finding } from "../finding.ts";
import { type Home, type Profile, profileNamed } from "../home.ts";
import type { LogFiles } from "../logs/log-files.ts";
import { gatewayServing, readGatewayState } from "../messaging/gateway-state.ts";
import { failedJobs, overdueJobs } from "../messaging/jobs.ts";
import { findMessagingChats, isMessagingSession, mayBeUnsent } from "../messaging/messaging-chats.ts";
import { type ChatRoute, readRoutes } from "../messaging/routing.ts";
import type { OpenStores } from "../store/open-stores.ts";
import { sessionById } from "../store/sessions.ts";
import type { Chat } from "./chat.ts";
import { findDirectChats, recentSessions } from "./direct-chat.ts";
import type { Room } from "./room.ts";
import { directChatTitle } from "./titles.ts";

const chatsPerProfile = 100;

/** Every gateway's routes, each under the profile whose store holds its session. */
function routesOf(home: Home, stores: OpenStores): ChatRoute[] {
  const holds = (profile: Profile | undefined, { pointer }: ChatRoute): boolean =>
    Boolean(profile && stores.read(profile, (store) => sessionById(store, pointer.sessionId)));
  return home.profiles
    .flatMap((owner) =>
      readRoutes(owner, stores).map((route) => {
        // Early builds keep the sessions of the profiles that they serve in the gateway's own store.
        const isKept =
          route.profile !== owner.name && !holds(profileNamed(home, route.profile), route) && holds(owner, route);
        return isKept ? { ...route, profile: owner.name } : route;
      }),
    )
    .sort((a, b) => b.usedAt - a.usedAt);
}

/** `Bot Chat`, then the most recently used. */
function byUse(a: Chat, b: Chat): number {
  const usedAt = ({ name, messaging, conversation }: Chat): number =>
    name === directChatTitle && !messaging ? Number.MAX_SAFE_INTEGER : (conversation?.lastActivity ?? 0);
  return usedAt(b) - usedAt(a);
}

/** Past the limit, a chat stays if it is its platform's latest, or has a message or a reply outstanding. */
function withinLimit(chats: Chat[]): Chat[] {
  const latest = new Map(chats.toReversed().map((chat) => [chat.platform, chat]));
  const isOutstanding = ({ messaging }: Chat): boolean => messaging !== null && mayBeUnsent(messaging);
  return chats.filter(
    (chat, index) => index < chatsPerProfile || latest.get(chat.platform) === chat || isOutstanding(chat),
  );
}

/** Every chat in use outside the rooms, profile by profile, with what there is to say about scheduled jobs. */
export function findChats(
  home: Home,
  stores: OpenStores,
  logs: LogFiles,
  rooms: Room[],
  profileFiles: Map<Profile, ProfileFiles>,
): { chats: Chat[]; findings: Finding[] } {
  const now = Date.now();
  const seated = rooms.flatMap((room) => room.seats).flatMap((seat) => seat.sessions);
  const inRooms = seated.flatMap((session) => session.lineage);
  const gateways = home.profiles.flatMap((profile) => readGatewayState(home, profile, now) ?? []);
  const allRoutes = routesOf(home, stores);
  const findings: Finding[] = [];
  const chats = [...profileFiles].flatMap(([profile, files]) => {
    const recent = stores.read(profile, recentSessions) ?? [];
    const routes = allRoutes.filter((route) => route.profile === profile.name);
    const gateway = gatewayServing(profile.name, gateways);
    const sessions = recent.filter(isMessagingSession);
    const messaging = findMessagingChats({ home, stores, logs, profile, files, gateway, routes, sessions, now });
    const taken = new Set([...inRooms, ...messaging.flatMap((chat) => chat.conversation?.lineage ?? [])]);
    const others = recent.filter((session) => !isMessagingSession(session));
    const direct = stores.read(profile, (store) => findDirectChats(store, profile.name, others, taken, now)) ?? [];
    const all = [...direct, ...messaging].sort(byUse);
    const listed = withinLimit(all);
    if (listed.length < all.length) {
      const text = messagingText.chatsOmitted({ profile: profile.name, count: listed.length });
      findings.push({ code: "chats_omitted", text, evidence: pathInHome(home, profile.storePath) });
    }
    findings.push(...failedJobs(home, profile, now), ...overdueJobs(home, profile, now));
    return listed;
  });
  return { chats, findings };
}
