import { type JsonObject, parseObject } from "../../../system/json.ts";
import type { Store } from "../../store/connection.ts";
import { hasTable } from "../../store/schema.ts";

/** Several whole discussions: one has at most ten replies and three rounds. */
const recentEventCount = 200;

export interface RoomEvent {
  seq: number;
  id: string;
  kind: string;
  /** Who wrote it. A scheduled job's id starts with `cron:`, or `cron-notice:` for its failure. */
  actor: string | null;
  /** Epoch milliseconds. */
  at: number;
  payload: JsonObject;
}

export interface RoomTask {
  id: string;
  memberId: string;
  status: string;
  executionGeneration: number;
  /** Epoch milliseconds of its last change of status. */
  since: number;
}

/** What a room's own tables say about its work. */
export interface RoomLedger {
  /** The newest events, oldest first. */
  events: RoomEvent[];
  openTasks: RoomTask[];
  /** Users' messages that still await their rounds. */
  pending: RoomEvent[];
  /** A worker holds the room's lease. It does so when idle too. */
  hasWorker: boolean;
}

/** `where` is our own SQL; users' text goes in `values`. */
export function selectEvents(store: Store, roomId: string, where: string, ...values: unknown[]): RoomEvent[] {
  return store
    .prepare<unknown[], Omit<RoomEvent, "payload"> & { payload: string }>(
      `SELECT seq, event_id AS id, kind, created_at * 1000 AS at, payload_json AS payload,
              CASE WHEN json_valid(actor_json) THEN actor_json ->> 'id' END AS actor
       FROM hosted_room_events WHERE room_id = ? AND ${where}`,
    )
    .all(roomId, ...values)
    .map((row) => ({ ...row, payload: parseObject(row.payload) }));
}

function openTasks(store: Store, roomId: string): RoomTask[] {
  // Hermes creates the driver's tables when a room first runs.
  if (!hasTable(store, "hosted_room_driver_tasks")) return [];
  return store
    .prepare<[string], Omit<RoomTask, "memberId"> & { payload: string }>(
      `SELECT task_id AS id, status, execution_generation AS executionGeneration, updated_at * 1000 AS since,
              payload_json AS payload
       FROM hosted_room_driver_tasks
       WHERE room_id = ? AND status IN ('queued', 'running', 'stopping', 'indeterminate')`,
    )
    .all(roomId)
    .map(({ payload, ...task }) => ({ ...task, memberId: String(parseObject(payload).target_member_id) }));
}

/** Each thread's latest user message, unless a stop has fenced it or its discussion has ended and not been continued. */
function pendingMessages(events: RoomEvent[]): RoomEvent[] {
  const byThread = new Map<unknown, RoomEvent>();
  const ended = new Set<unknown>();
  for (const event of events) {
    const { thread_id: thread, discussion_event_id: discussion } = event.payload;
    if (event.kind === "message.user") byThread.set(thread, event);
    if (event.kind === "room.stop_requested") byThread.clear();
    if (event.kind === "room.activity") ended.add(discussion);
    if (event.kind === "room.continued") ended.delete(discussion);
  }
  return [...byThread.values()].filter(({ id }) => !ended.has(id));
}

/** After a crash, a new worker must wait for the old lease to end, and tries for it only every five seconds. */
const takeoverSeconds = 10;

function hasWorker(store: Store, roomId: string): boolean {
  const live = "SELECT 1 FROM hosted_room_driver_leases WHERE room_id = ? AND released_at IS NULL AND expires_at > ?";
  return (
    hasTable(store, "hosted_room_driver_leases") &&
    store.prepare(live).get(roomId, Date.now() / 1000 - takeoverSeconds) !== undefined
  );
}

export function readLedger(store: Store, roomId: string): RoomLedger {
  const events = selectEvents(store, roomId, "1 ORDER BY seq DESC LIMIT ?", recentEventCount).reverse();
  return {
    events,
    openTasks: openTasks(store, roomId),
    pending: pendingMessages(events),
    hasWorker: hasWorker(store, roomId),
  };
}

/** What the member really said in a turn that the log calls a pass. Undefined once the task has been pruned. */
export function taskReply(store: Store, roomId: string, taskId: unknown): string | undefined {
  if (!hasTable(store, "hosted_room_driver_tasks")) return undefined;
  const result = store
    .prepare("SELECT result_json FROM hosted_room_driver_tasks WHERE room_id = ? AND task_id = ?")
    .pluck()
    .get(roomId, String(taskId));
  const { text } = parseObject(result);
  return typeof text === "string" ? text : undefined;
}

/** Hermes refuses new messages past 50,000 events in a room, or 16 MiB of events in a store. */
export function isNearlyFull(store: Store, roomId: string): boolean {
  const share = store
    .prepare<[string], number>(
      `SELECT max(next_seq / 50000.0, (SELECT total(event_bytes) FROM hosted_rooms) / (16 * 1024 * 1024))
       FROM hosted_rooms WHERE room_id = ?`,
    )
    .pluck()
    .get(roomId);
  return (share ?? 0) > 0.95;
}
