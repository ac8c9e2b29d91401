import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Problem } from "../../system/problem.ts";
import { traitsOf } from "../config/build-traits.ts";
import { ModelCaches } from "../config/model-caches.ts";
import { type ProfileFiles, readProfileFiles } from "../config/profile-files.ts";
import { type Config, readConfig } from "../config/read-config.ts";
import { pathInHome } from "../evidence.ts";
import { type Home, type Profile, profileNamed } from "../home.ts";
import { readBackendNotes } from "../logs/desktop-log.ts";
import { LogFiles } from "../logs/log-files.ts";
import { searchLogs } from "../logs/search-logs.ts";
import type { LogQuery } from "../logs/session-search.ts";
import { type Messaging, mayBeUnsent } from "../messaging/messaging-chats.ts";
import { findChats } from "../rooms/find-chats.ts";
import { findRooms } from "../rooms/find-rooms.ts";
import { type Lineage, type Room, recentThreads } from "../rooms/room.ts";
import { redactorFor } from "../secrets.ts";
import { OpenStores } from "../store/open-stores.ts";
import { readSessionState, type SessionState } from "../store/session-state.ts";
import { explainOpenTurn } from "./open-turn.ts";
import { redactSnapshot } from "./redact-snapshot.ts";
import type { LineageFacts, ProfileFacts, Snapshot } from "./snapshot.ts";

const lineageRowsSearched = 3;
const clockSlackMs = 2000;

interface MemberLineage {
  profile: string;
  conversation: Lineage;
  room: Room | null;
  messaging?: Messaging | null;
  olderThread: boolean;
}

function membersOf(rooms: Room[], chats: Snapshot["chats"]): MemberLineage[] {
  const seated = rooms.flatMap((room) =>
    room.seats.flatMap(({ profile, sessions }) =>
      sessions
        .slice(0, recentThreads)
        .map((conversation, index) => ({ profile, conversation, room, olderThread: index > 0 })),
    ),
  );
  const alone = chats.flatMap(({ profile, conversation, messaging }) =>
    conversation ? { profile, conversation, messaging, room: null, olderThread: false } : [],
  );
  return [...seated, ...alone];
}

function queryFor({ profile, conversation, olderThread }: MemberLineage, state: SessionState, turns: number): LogQuery {
  const { entryId, lineage, sessionId, lastActivity } = conversation;
  const latestAt = state.exchange?.at ?? lastActivity;
  // After a compression or a rotation, the store's active rows no longer date the earlier turns.
  const datesAllTurns = state.promptsAt.length >= turns || (!state.compaction && lineage.length === 1);
  const oldest = Math.min(latestAt, ...state.promptsAt.slice(-turns));
  return {
    profile,
    sessionIds: [...new Set([entryId, ...lineage.slice(-lineageRowsSearched), sessionId])],
    turns,
    since: datesAllTurns ? oldest : oldest - 86_400_000,
    latestAt,
    storedAt: state.storedAt,
    incidental: olderThread,
  };
}

function unseenAnswer(
  { profile, room, messaging, olderThread }: MemberLineage,
  { exchange }: SessionState,
): string | null {
  if (messaging && mayBeUnsent(messaging)) return exchange?.answer?.text ?? null;
  if (olderThread || !room?.log || !exchange?.answer) return null;
  const { text } = exchange.answer;
  const opening = text.slice(0, 80);
  const shown = room.log.some(
    (entry) => entry.profile === profile && (entry.at >= exchange.at - clockSlackMs || entry.text.includes(opening)),
  );
  return shown ? null : text;
}

function readConversations(
  home: Home,
  stores: OpenStores,
  logs: LogFiles,
  members: MemberLineage[],
  turns: number,
): Map<Lineage, LineageFacts> {
  const stored = members.flatMap((member) => {
    const profile = profileNamed(home, member.profile);
    const { sessionId, lineage } = member.conversation;
    const state =
      profile &&
      stores.read(profile, (store) => readSessionState(store, sessionId, lineage, pathInHome(home, profile.storePath)));
    return profile && state ? { member, profile, state } : [];
  });
  const found = searchLogs(
    home,
    logs,
    stored.map(({ member, state }) => queryFor(member, state, turns)),
  );
  return new Map(
    stored.map(({ member, profile, state }, index) => {
      const facts = {
        state,
        log: found[index] ?? { turns: [], between: [] },
        unseenAnswer: unseenAnswer(member, state),
      };
      if (!member.olderThread) explainOpenTurn(home, stores, logs, profile, facts);
      return [member.conversation, facts];
    }),
  );
}

function withCachedFigures(config: Config, profile: Profile, caches: ModelCaches): Config {
  return {
    ...config,
    primary: config.primary && caches.complete(profile, config.primary),
    fallbacks: config.fallbacks.map((route) => caches.complete(profile, route)),
  };
}

/** Reads all that the diagnosis needs. It changes no file, starts no process and keeps nothing between calls. */
export async function takeSnapshot(home: Home, options: { turnsExamined: number }): Promise<Snapshot> {
  const stores = new OpenStores();
  const logs = new LogFiles(home);
  try {
    const rooms = await findRooms(home, stores);
    const files = new Map(
      home.profiles.map((profile) => [profile, readProfileFiles(profile, traitsOf(profile, stores))]),
    );
    const { chats, findings: aboutChats } = findChats(home, stores, logs, rooms, files);
    const members = membersOf(rooms, chats);
    const conversations = readConversations(home, stores, logs, members, options.turnsExamined);
    const backends = readBackendNotes(home, logs);
    const caches = new ModelCaches(home);
    const profiles = new Map<string, ProfileFacts>();
    const activeAt = new Map<string, number>();
    for (const { profile, conversation } of members)
      activeAt.set(profile, Math.max(activeAt.get(profile) ?? 0, conversation.lastActivity));
    const authProblems = new Map<string, Problem>();
    for (const [profile, own] of files) {
      if (own.authProblem) authProblems.set(join(profile.dir, "auth.json"), own.authProblem);
      profiles.set(profile.name, {
        config: withCachedFigures(readConfig(profile, own), profile, caches),
        configName: pathInHome(home, join(profile.dir, "config.yaml")),
        storeName: pathInHome(home, profile.storePath),
        storeBytes: existsSync(profile.storePath) ? statSync(profile.storePath).size : 0,
        storeProblem: stores.problems.get(profile.storePath) ?? null,
        backend: backends.get(profile.name) ?? null,
        activeAt: activeAt.get(profile.name) ?? 0,
      });
    }
    const otherFiles = [...stores.problems, ...caches.problems, ...authProblems]
      .filter(([path]) => !home.profiles.some((profile) => profile.storePath === path))
      .map(([path, { code, text }]) => ({ code, text, evidence: pathInHome(home, path) }));
    const findings = [...otherFiles, ...logs.findings, ...aboutChats];
    const snapshot = { takenAt: Date.now(), rooms, chats, profiles, conversations, findings };
    await redactSnapshot(
      snapshot,
      redactorFor(home, (profile) => files.get(profile) as ProfileFiles),
    );
    return snapshot;
  } finally {
    stores.close();
  }
}
