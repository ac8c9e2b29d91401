import { existsSync } from "node:fs";
import { namesConversation, narrow, type Selection } from "../diagnosis/survey.ts";
import { type Home, type Profile, profileNamed, requireProfile } from "../hermes/home.ts";
import { redactorFor } from "../hermes/secrets.ts";
import { readStore, type Store } from "../hermes/store/connection.ts";
import { assertSessionStore, isUnused } from "../hermes/store/schema.ts";
import { type Hit, hitIn, holdsMessage, type SaidRow, searchStore, sessionsOfRoom } from "../hermes/store/search.ts";
import { messagesInTranscript } from "../hermes/store/transcript.ts";
import { storageProblem } from "../system/files/storage-problem.ts";
import { ifReadable, Problem } from "../system/problem.ts";
import { searchText } from "../text/catalog.ts";
import type { Message } from "../text/message.ts";
import { hasAll, type SearchWord, searchWords } from "../text/search-words.ts";

const defaultMatchLimit = 50;
const mostMatches = 1000;
const longestSearch = 500;
const shownBefore = 120;
const shownAfter = 280;
// So far past what is shown that no secret is split before it is redacted.
const redactedAround = 10_000;

export interface Match extends Hit {
  profile: string;
  /** The run whose transcript has the message, where Hermes no longer does. */
  run: string | null;
}

export interface SearchResult {
  /** Newest first. */
  matches: Match[];
  /** There are matches past the limit. */
  more: boolean;
  /** What could not be searched. */
  unreadable: Message[];
}

interface Scope {
  /** Null for every profile, deleted ones too. */
  profiles: string[] | null;
  room?: { id: string; name: string } | undefined;
  /** The sessions that the chosen room or chat now uses. Null if none was chosen. */
  sessions: string[] | null;
}

async function scopeOf(home: Home, runsFolder: string, selection: Selection): Promise<Scope> {
  if (!namesConversation(selection)) {
    const names = selection.members.map((name) => requireProfile(home, name.normalize("NFKC").toLowerCase()).name);
    return { profiles: names.length > 0 ? names : null, sessions: null };
  }
  const { surveyHome } = await import("./check.ts");
  const { report, snapshot } = narrow(await surveyHome(home, runsFolder), selection);
  const [room] = report.rooms;
  const conversations = room
    ? snapshot.rooms.filter(({ id }) => id === room.id).flatMap(({ seats }) => seats.flatMap((seat) => seat.sessions))
    : snapshot.chats.filter(({ id }) => id === report.chats[0]?.id).flatMap((chat) => chat.conversation ?? []);
  // A Bot that has left the room still has what was said there.
  const profiles =
    room && selection.members.length === 0 ? null : (room?.members ?? report.chats).map((each) => each.profile);
  return { profiles, room, sessions: conversations.flatMap(({ lineage }) => lineage) };
}

function inStore<Result>({ storePath }: Profile, read: (store: Store) => Result[]): Result[] {
  return readStore(storePath, (store) => {
    if (isUnused(store)) return [];
    assertSessionStore(store);
    return read(store);
  });
}

/** One search: what it has found so far, and what it could not read. */
class Search {
  readonly matches: Match[] = [];
  readonly unreadable: Message[] = [];
  readonly #home: Home;
  readonly #words: SearchWord[];
  readonly #scope: Scope;
  readonly #wanted: number;

  constructor(home: Home, words: SearchWord[], scope: Scope, wanted: number) {
    this.#home = home;
    this.#words = words;
    this.#scope = scope;
    this.#wanted = wanted;
  }

  async stores(): Promise<void> {
    const { room, sessions } = this.#scope;
    for (const profile of this.#home.profiles) {
      if (!this.#covers(profile.name) || !existsSync(profile.storePath)) continue;
      await this.#trying(profile.storePath, () => {
        const hits = inStore(profile, (store) => {
          const ids = sessions && [...sessions, ...(room ? sessionsOfRoom(store, room) : [])];
          return ids?.length === 0 ? [] : searchStore(store, this.#words, ids, this.#wanted);
        });
        this.matches.push(...hits.map((hit) => ({ profile: profile.name, ...hit, run: null })));
      });
    }
  }

  async transcripts(runsFolder: string): Promise<void> {
    const [{ listRuns }, { transcriptPath }, { roomOf }, { followRenamedProfiles }] = await Promise.all([
      import("../repair/run/runs.ts"),
      import("../repair/run/run.ts"),
      import("../repair/conversation.ts"),
      import("../repair/run/renamed-profiles.ts"),
    ]);
    const { room, sessions } = this.#scope;
    const { runs, damaged } = listRuns(runsFolder);
    this.unreadable.push(...damaged.map(({ problem }) => problem.text));
    for (const run of runs) {
      ifReadable(() => followRenamedProfiles(run, this.#home));
      for (const target of run.plan.targets) {
        const path = transcriptPath(run.dir, target);
        const isChosen = room
          ? roomOf(target)?.id === room.id
          : !sessions || target.session?.lineage.some((id) => sessions.includes(id));
        if (isChosen && this.#covers(target.profile) && existsSync(path))
          await this.#trying(path, () => this.#transcript(path, target.profile, run.id));
      }
    }
  }

  async #transcript(path: string, profile: string, run: string): Promise<void> {
    // Most lines need no parsing, unless an escape could hide a word in them.
    const plainWords = this.#words.filter(({ forms }) => !forms.flat().some((form) => /["\\\p{Cc}]/u.test(form)));
    const mayMatch = (line: string): boolean => hasAll(plainWords, line) || line.includes("\\u0000json:");
    const live = profileNamed(this.#home, profile);
    const batch: { row: SaidRow; hit: Hit }[] = [];
    const found: Match[] = [];
    const keepLost = (): void => {
      const rows = batch.splice(0);
      const held = live && ifReadable(() => inStore(live, (store) => rows.map(({ row }) => holdsMessage(store, row))));
      for (const { hit } of rows.filter((_, index) => !held?.[index])) {
        const isSame = (other: Match): boolean =>
          other.profile === profile && other.role === hit.role && other.text === hit.text;
        if (!this.matches.some(isSame) && !found.some(isSame)) found.push({ profile, ...hit, run });
        if (found.length > this.#wanted) found.shift();
      }
    };
    for await (const line of messagesInTranscript(path, mayMatch)) {
      const row = line as unknown as SaidRow;
      const hit = hitIn(row, this.#words);
      if (hit && batch.push({ row, hit }) >= mostMatches) keepLost();
    }
    if (batch.length > 0) keepLost();
    this.matches.push(...found);
  }

  #covers(profile: string): boolean {
    return this.#scope.profiles?.includes(profile) ?? true;
  }

  async #trying(path: string, read: () => void | Promise<void>): Promise<void> {
    try {
      await read();
    } catch (error) {
      const problem = error instanceof Problem ? error : storageProblem(error, path);
      if (!problem) throw error;
      this.unreadable.push(problem.text);
    }
  }
}

async function excerpt(
  text: string,
  { pattern }: SearchWord,
  redact: (text: string) => Promise<string>,
): Promise<string> {
  const first = text.search(pattern);
  const safe = await redact(text.slice(Math.max(0, first - redactedAround), first + redactedAround));
  const at = safe.search(pattern);
  // The word was part of a secret.
  if (at < 0) return "[redacted]";
  const [start, end] = [
    Math.max(0, Math.min(at - shownBefore, safe.length - shownBefore - shownAfter)),
    Math.max(at, shownBefore) + shownAfter,
  ];
  const shown = safe.slice(start, end).replace(/\p{Cs}/gu, "");
  return `${start > 0 ? "…" : ""}${shown}${end < safe.length ? "…" : ""}`;
}

/** Finds the messages that hold every word of `text`. Reads files only, and what it returns is redacted. */
export async function searchHome(
  home: Home,
  runsFolder: string,
  text: string,
  selection: Selection,
  limit: number = defaultMatchLimit,
): Promise<SearchResult> {
  const words = text.length > longestSearch ? [] : searchWords(text);
  const [firstWord] = words;
  if (!firstWord) throw new Problem("usage", "usage", searchText.badText({ characters: longestSearch }));
  if (limit < 1 || limit > mostMatches) throw new Problem("usage", "usage", searchText.badLimit({ most: mostMatches }));
  const search = new Search(home, words, await scopeOf(home, runsFolder, selection), limit + 1);
  await search.stores();
  if (existsSync(runsFolder)) await search.transcripts(runsFolder);
  const redact = redactorFor(home);
  const newest = search.matches.sort((a, b) => (b.at ?? 0) - (a.at ?? 0)).slice(0, limit);
  return {
    matches: await Promise.all(
      newest.map(async (match) => ({ ...match, text: await excerpt(match.text, firstWord, redact) })),
    ),
    more: search.matches.length > limit,
    unreadable: await Promise.all(search.unreadable.map((message) => message.redacted(redact))),
  };
}
