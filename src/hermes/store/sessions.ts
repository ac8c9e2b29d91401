import { parseObject } from "../../system/json.ts";
import { localClock } from "../../text/units.ts";
import { prepared, type Store } from "./connection.ts";
import { latestPlausibleSeconds } from "./messages.ts";
import { selectList } from "./schema.ts";

/** A `sessions` row, under Hermes' own column names. Optional columns are absent from older stores. */
export interface SessionRow {
  id: string;
  source: string;
  title: string | null;
  parent_session_id: string | null;
  started_at: number;
  ended_at: number | null;
  end_reason: string | null;
  model: string | null;
  model_config: string | null;
  billing_provider: string | null;
  billing_base_url: string | null;
  message_count: number;
  tool_call_count: number;
  archived: number;
  chat_id: string | null;
  cwd: string | null;
  profile_name: string | null;
  compression_failure_error: string | null;
  compression_failure_cooldown_until: number | null;
  compression_fallback_streak: number;
  compression_ineffective_count?: number;
  compression_overload_streak?: number;
  compression_recovery_deadline?: number | null;
  title_source?: string | null;
  pinned?: number;
  hidden?: number;
  runtime_revision?: number;
  runtime_generation?: number;
}

const sessionColumns: (keyof SessionRow)[] = [
  "id",
  "source",
  "title",
  "parent_session_id",
  "started_at",
  "ended_at",
  "end_reason",
  "model",
  "model_config",
  "billing_provider",
  "billing_base_url",
  "message_count",
  "tool_call_count",
  "archived",
  "chat_id",
  "cwd",
  "profile_name",
  "compression_failure_error",
  "compression_failure_cooldown_until",
  "compression_fallback_streak",
  "compression_ineffective_count",
  "compression_overload_streak",
  "compression_recovery_deadline",
  "title_source",
  "pinned",
  "hidden",
  "runtime_revision",
  "runtime_generation",
];

/** `where` is our own SQL; users' text goes in `values`. */
export function selectSessions(store: Store, where: string, ...values: unknown[]): SessionRow[] {
  return sessionsQuery(store, where).all(...values);
}

function sessionsQuery(store: Store, where: string): ReturnType<typeof prepared<SessionRow>> {
  return prepared(store, `SELECT ${selectList(store, "sessions", sessionColumns)} FROM sessions WHERE ${where}`);
}

export function sessionById(store: Store, id: string): SessionRow | undefined {
  return selectSessions(store, "id = ?", id)[0];
}

export function sessionByTitle(store: Store, title: string): SessionRow | undefined {
  return selectSessions(store, "title = ?", title)[0];
}

/** SQL for the time of a session's newest message. Damaged timestamps are passed over. */
const newestMessageOf = (id: string): string =>
  `SELECT max(timestamp) FROM messages WHERE session_id = ${id} AND timestamp BETWEEN 0 AND ${latestPlausibleSeconds}`;

/** Epoch milliseconds of the newest message, else of the session's start. */
export function lastActivity(store: Store, session: SessionRow): number {
  const newest = prepared<number | null>(store, newestMessageOf("?")).pluck().get(session.id);
  return (newest ?? (Number(session.started_at) || 0)) * 1000;
}

/** The `count` most recently active of the sessions that meet `condition`, which is our own SQL. */
export function latestSessions(store: Store, condition: string, count: number): SessionRow[] {
  // Ranked from the indexes, since a session's row can be large; rows are then loaded only until there are enough.
  const ranked = `SELECT rowid AS place FROM sessions AS listed
    ORDER BY coalesce((${newestMessageOf("listed.id")}), (SELECT started_at + 0 FROM sessions WHERE rowid = listed.rowid)) DESC`;
  const sql = `WITH ranked AS MATERIALIZED (${ranked} LIMIT -1)
    SELECT ${selectList(store, "sessions", sessionColumns)} FROM ranked CROSS JOIN sessions ON sessions.rowid = place
    WHERE ${condition} LIMIT ?`;
  return prepared<SessionRow>(store, sql).all(count);
}

/** False for a branch, a subagent or a reset: they have a parent, but are other conversations. */
function continuesParent(session: SessionRow): boolean {
  const config = parseObject(session.model_config);
  return session.source !== "tool" && !config._branched_from && !config._delegate_from && !config._reset_from;
}

function continuation(store: Store, parent: SessionRow): SessionRow | undefined {
  const children: SessionRow[] = [];
  // One at a time, as a session can have any number of subagents.
  for (const child of sessionsQuery(store, "parent_session_id = ?").iterate(parent.id))
    if (continuesParent(child)) children.push(child);
  if (parent.end_reason !== "compression") {
    // Resume follows a child that has messages even when the parent has been reopened.
    const newest = children.sort((a, b) => b.started_at - a.started_at)[0];
    return newest && store.prepare("SELECT 1 FROM messages WHERE session_id = ?").get(newest.id) ? newest : undefined;
  }
  const rank = (row: SessionRow): number => (row.end_reason === "compression" ? 0 : row.ended_at === null ? 1 : 2);
  return children.sort((a, b) => rank(a) - rank(b) || lastActivity(store, b) - lastActivity(store, a))[0];
}

function follow(start: SessionRow, next: (row: SessionRow) => SessionRow | undefined): SessionRow[] {
  const chain = new Map<string, SessionRow>();
  for (let row: SessionRow | undefined = start; row && !chain.has(row.id); row = next(row)) chain.set(row.id, row);
  return [...chain.values()];
}

/** `session` and the rows that continue it, down to the tip. */
export function descendantsOf(store: Store, session: SessionRow): SessionRow[] {
  return follow(session, (row) => continuation(store, row));
}

/** The row that Hermes reaches when it resumes `session`. */
export function tipOf(store: Store, session: SessionRow): SessionRow {
  return descendantsOf(store, session).at(-1) ?? session;
}

/** The id that a resume of `id` reaches, or null where there is no such session. */
export function tipIdOf(store: Store, id: string | undefined): string | null {
  const session = id === undefined ? undefined : sessionById(store, id);
  return session ? tipOf(store, session).id : null;
}

/** The row that `session` continues. */
export function predecessorOf(store: Store, session: SessionRow): SessionRow | undefined {
  const { id, parent_session_id: parentId } = session;
  return parentId && parentId !== id && continuesParent(session) ? sessionById(store, parentId) : undefined;
}

/** The rows of one conversation, from its root down to `tip`. */
export function lineageOf(store: Store, tip: SessionRow): SessionRow[] {
  return follow(tip, (row) => predecessorOf(store, row)).reverse();
}

/** Undefined where there is no such session. */
export type RootFinder = (id: string) => SessionRow | undefined;

/** For the roots of many sessions: each link is followed once, however many of them share a lineage. */
export function rootFinder(store: Store): RootFinder {
  const roots = new Map<string, SessionRow>();
  return (id) => {
    const session = roots.has(id) ? undefined : sessionById(store, id);
    if (!session) return roots.get(id);
    const chain = follow(session, (row) => (roots.has(row.id) ? undefined : predecessorOf(store, row)));
    const last = chain.at(-1) ?? session;
    const root = roots.get(last.id) ?? last;
    for (const row of chain) roots.set(row.id, root);
    return root;
  };
}

/** An id in the form that Hermes gives its own sessions, such as `20261009_101500_a1b2c3`. */
export function newSessionId(): string {
  const stamp = localClock(Date.now()).slice(0, 19).replace(/[-:]/g, "").replace(" ", "_");
  return `${stamp}_${crypto.randomUUID().slice(0, 6)}`;
}

/** The forms of id that only a gateway gives its sessions. */
export function isGatewaySessionId(id: string): boolean {
  return /^(local-|room_[0-9a-f]+$)/.test(id);
}
