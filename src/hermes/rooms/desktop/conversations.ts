import { desktopRoomText } from "../../../text/catalog.ts";
import { type MemberEntry, memberEntries } from "../../desktop/members.ts";
import type { Finding } from "../../finding.ts";
import type { Store } from "../../store/connection.ts";
import { lastActivity, lineageOf, type SessionRow, sessionById, sessionByTitle, tipOf } from "../../store/sessions.ts";
import { type Lineage, recentThreads } from "../room.ts";
import { roomTitle, type TitleParts, titlePrefix } from "../titles.ts";
import type { Traces } from "./assign-sessions.ts";
import type { RoomRecord } from "./room-record.ts";

interface MemberSources {
  store: Store;
  /** The store's path, relative to the home. */
  file: string;
  profile: string;
  record: RoomRecord;
  traces: Traces;
}

interface Reached {
  conversation: Lineage;
  /** The row whose title shows that someone retired this conversation by renaming it. */
  renamed: SessionRow | undefined;
}

/** What resuming `entry` reaches. */
function reach(store: Store, entry: SessionRow, parts: TitleParts): Reached {
  const tip = tipOf(store, entry);
  const lineage = lineageOf(store, tip);
  const title = roomTitle(parts.label, parts.thread);
  // Only the newest title counts: a linked rotation retires the parent and hands the title on.
  const named = lineage.findLast((row) => row.title && row.title_source !== "llm" && row.title_source !== "derived");
  // Where an archived row kept the title, Hermes made up another, and older stores do not record who chose it.
  const lostTitle = (): boolean => named?.title_source !== "user" && Boolean(sessionByTitle(store, title)?.archived);
  return {
    conversation: {
      sessionId: tip.id,
      entryId: (lineage.find((row) => row.title === title) ?? entry).id,
      lineage: lineage.map(({ id }) => id),
      title,
      thread: parts.thread,
      lastActivity: lastActivity(store, tip),
      staleMapping: null,
    },
    renamed: named && !named.title?.startsWith(titlePrefix) && !lostTitle() ? named : undefined,
  };
}

/** The pointers that Desktop would follow, the newest threads' only. */
function livePointers({ record, profile, traces }: MemberSources): MemberEntry[] {
  const pointers = memberEntries(record.stored?.fields.sessions, record.members, profile);
  const threaded = pointers.filter(({ thread }) => thread !== null);
  // The room-wide pointer stays behind, unused, once a member has one for any thread.
  if (threaded.length === 0) return pointers;
  const active = new Set<unknown>([
    ...traces.titled.slice(0, recentThreads).map(({ id }) => id),
    ...traces.strays.map(({ session }) => session.id),
  ]);
  const titledThreads = new Set(traces.titled.slice(0, recentThreads).map(({ thread }) => thread));
  return threaded.filter(
    ({ thread, value }, index) =>
      active.has(value) || titledThreads.has(thread) || index >= threaded.length - recentThreads,
  );
}

function byPointer(member: MemberSources): Lineage[] {
  const { store, record, file } = member;
  return livePointers(member).flatMap(({ key, thread, value }) => {
    const entry = typeof value === "string" ? sessionById(store, value) : undefined;
    if (!entry) return [];
    const { conversation, renamed } = reach(store, entry, { label: record.id, thread });
    const evidence = `Desktop storage: sessions[${key}] = ${entry.id}; ${file}: sessions ${renamed?.id} was renamed`;
    const staleMapping = renamed ? { code: "stale_mapping", text: desktopRoomText.pointerToRetired(), evidence } : null;
    return { ...conversation, entryId: entry.id, staleMapping };
  });
}

function promptsInRetired(file: string, sessionId: string, messageId: number | undefined): Finding {
  const evidence = `${file}: sessions ${sessionId} was renamed${messageId ? `, and holds room prompt ${messageId}` : ""}`;
  return { code: "stale_mapping", text: desktopRoomText.promptsInRetired(), evidence };
}

function byTitle({ store, traces, file }: MemberSources): Lineage[] {
  return traces.titled.slice(0, recentThreads).flatMap(({ id, ...parts }) => {
    const entry = sessionById(store, id);
    if (!entry) return [];
    const { conversation, renamed } = reach(store, entry, parts);
    return { ...conversation, staleMapping: renamed ? promptsInRetired(file, renamed.id, undefined) : null };
  });
}

/** A session that lacks the room's title is in use only if it holds a newer prompt than any that has it. */
function byPrompt({ store, record, traces, file }: MemberSources, known: Lineage[]): Lineage[] {
  const newestKnown = Math.max(0, ...known.map((conversation) => conversation.lastActivity));
  const [stray] = traces.strays
    .filter(
      ({ session, prompt }) => prompt.at > newestKnown && !known.some(({ lineage }) => lineage.includes(session.id)),
    )
    // A successor that a rollback closed keeps the prompts that it took before.
    .filter(({ session, prompt }) => session.end_reason !== "compression" || prompt.at > (session.ended_at ?? 0) * 1000)
    .sort((a, b) => b.prompt.at - a.prompt.at);
  if (!stray) return [];
  const thread = / · (t\w+-\w+|legacy(?:-\d+)?)/.exec(stray.session.title ?? "")?.[1] ?? null;
  const { conversation, renamed } = reach(store, stray.session, { label: record.id, thread });
  if (!renamed) return [conversation];
  // Storage written since that prompt, with no pointer to the session, shows that the pointer has been cleared.
  if (known.length === 0 && stray.prompt.at < (record.stored?.writtenAt ?? 0)) return [];
  return [{ ...conversation, staleMapping: promptsInRetired(file, renamed.id, stray.prompt.messageId) }];
}

const newestFirst = (a: Lineage, b: Lineage): number => b.lastActivity - a.lastActivity;

/** One conversation for each recent thread. As in Desktop, a pointer wins over a title. */
export function lineagesOf(member: MemberSources): Lineage[] {
  const known = [...byPointer(member).sort(newestFirst), ...byTitle(member).sort(newestFirst)];
  const chosen: Lineage[] = [];
  for (const candidate of [...byPrompt(member, known), ...known]) {
    const taken = chosen.some(
      ({ thread, sessionId }) => thread === candidate.thread || sessionId === candidate.sessionId,
    );
    if (!taken) chosen.push(candidate);
  }
  return chosen.sort(newestFirst);
}

/** An archived row keeps its unique title while lookups pass it over, so each new session goes without. */
export function titleCollision({ store, traces, file }: MemberSources): Finding[] {
  const homeless = traces.strays.filter(({ session }) => session.title_source !== "user" && !session.parent_session_id);
  if (homeless.length === 0) return [];
  return traces.titled.slice(0, recentThreads).flatMap(({ id }) => {
    const holder = sessionById(store, id);
    const count = homeless.filter(({ session }) => holder && session.started_at >= holder.started_at).length;
    if (!holder?.archived || count === 0) return [];
    const text = desktopRoomText.titleCollision({ title: holder.title ?? "", count });
    return { code: "title_collision", text, evidence: `${file}: sessions ${id} is archived` };
  });
}
