import { join } from "node:path";
import type { SampleMessage, SampleProfile } from "../../src/demo/sample-profile.ts";
import { roomOwnerPrefix, sharedStoreName } from "../../src/hermes/rooms/gateway/room-records.ts";
import { openDatabase, type Store, writeStore } from "../../src/hermes/store/connection.ts";
import { insertRow } from "../../src/hermes/store/schema.ts";
import type { SessionRow } from "../../src/hermes/store/sessions.ts";
import type { JsonObject } from "../../src/system/json.ts";
import { sha256 } from "../../src/system/sha256.ts";
import { gatewayRoomSchema } from "./gateway-room-schema.ts";
import { addHostedSession, addUnifiedSession, sampleMemberId, samplePrincipal } from "./sample-member-session.ts";

const sampleInstallId = "5a3b1e5a3b1e5a3b1e5a3b1e5a3b1e00";

export interface SampleGatewayRoomOptions {
  id: string;
  name: string;
  /** A `unified` room needs profiles of the `unified` era. */
  engine: "hosted" | "unified";
  /** The `default` profile or, for a unified room, any profile. */
  owner: SampleProfile;
  members: SampleProfile[];
  /** The profile names of members on other machines. */
  peers?: string[];
  /** Another file to hold the room, as early builds and stale copies have it. */
  storePath?: string;
  /** Other values for the `hosted_rooms` row. */
  row?: JsonObject;
}

/** A user's message, which opens a discussion. */
export interface SampleDiscussion {
  id: string;
  seq: number;
  thread: string;
}

export type SampleTurnEnd = { reply: string } | { error: string; reasonCode?: string } | { cancelled: string };

/** Writes a `hosted` or `unified` room. Each `at` is in epoch milliseconds. */
export class SampleGatewayRoom {
  readonly id: string;
  readonly storePath: string;
  readonly options: SampleGatewayRoomOptions;
  readonly authority = `install:${sampleInstallId}`;

  constructor(options: SampleGatewayRoomOptions) {
    const { id, name, engine, owner, members, peers = [] } = options;
    this.id = id;
    this.options = options;
    this.storePath = options.storePath ?? (engine === "unified" ? owner.storePath : join(owner.dir, sharedStoreName));
    if (owner.name === "default") owner.writeFile("install_id", `${sampleInstallId}\n`);
    const created = openDatabase(this.storePath);
    created.pragma("journal_mode = WAL");
    created.exec(gatewayRoomSchema).close();
    const seat = (profile: string, kind: string, handle = profile): JsonObject => {
      return { member_id: sampleMemberId(handle), profile, handle, target: { kind, profile } };
    };
    const roster = [...members.map((m) => seat(m.name, "local")), ...peers.map((p) => seat(p, "peer", `${p}-remote`))];
    const now = Date.now() / 1000;
    const row = { room_id: id, name, members_json: JSON.stringify(roster), authority_gateway_id: this.authority };
    this.write((store) => {
      insertRow(store, "hosted_rooms", { ...row, created_at: now, updated_at: now, ...options.row });
      if (engine === "unified") insertRow(store, "state_meta", { key: roomOwnerPrefix + id, value: samplePrincipal });
    });
  }

  write<Result>(change: (store: Store) => Result): Result {
    return writeStore(this.storePath, change);
  }

  /** Gives a member its session for this room, and returns the session's id. */
  addSession(member: SampleProfile, messages: SampleMessage[] = [], row: Partial<SessionRow> = {}): string {
    const id = (this.options.engine === "unified" ? addUnifiedSession : addHostedSession)(member, this.id, row);
    member.addMessages(id, messages);
    return id;
  }

  /** Returns the event's `seq`. */
  append(kind: string, eventId: string, payload: JsonObject, at = Date.now()): number {
    const actor = { "message.user": "user", "message.member": "member" }[kind] ?? "gateway";
    const texts = { event_id: eventId, kind, actor_json: `{"kind":"${actor}"}`, payload_json: JSON.stringify(payload) };
    return this.write((store) => {
      const seq = store
        .prepare<[number, string], number>(
          `UPDATE hosted_rooms SET next_seq = next_seq + 1, event_bytes = event_bytes + ?
           WHERE room_id = ? RETURNING next_seq - 1`,
        )
        .pluck()
        .get(Buffer.byteLength(Object.values(texts).join("")), this.id) as number;
      insertRow(store, "hosted_room_events", { room_id: this.id, seq, ...texts, created_at: at / 1000 });
      return seq;
    });
  }

  ask(text: string, { at = Date.now(), thread = "main", clientId = `${crypto.randomUUID()}` } = {}): SampleDiscussion {
    const id = `user:${sha256(clientId)}`;
    return { id, thread, seq: this.append("message.user", id, { text, thread_id: thread }, at) };
  }

  /** Creates or changes the task of a member's turn, and returns its id. */
  setTask(discussion: SampleDiscussion, profile: string, status: string, row: JsonObject = {}): string {
    const digest = sha256(`${discussion.id} ${profile}`).slice(0, 48);
    const now = Date.now() / 1000;
    const task = {
      room_id: this.id,
      task_id: `dtask:${digest}`,
      thread_id: discussion.thread,
      turn_id: `d${discussion.seq}.r0.m${digest.slice(0, 24)}`,
      source_event_seq: discussion.seq,
      payload_json: JSON.stringify({ target_member_id: sampleMemberId(profile), target_profile: profile }),
      execution_generation: 1,
    };
    this.write((store) => {
      store.prepare("DELETE FROM hosted_room_driver_tasks WHERE task_id = ?").run(task.task_id);
      insertRow(store, "hosted_room_driver_tasks", { ...task, status, created_at: now, updated_at: now, ...row });
    });
    return task.task_id;
  }

  /** Records how a member's turn ended, in the task and in the log. An empty reply is logged as a pass. */
  endTurn(discussion: SampleDiscussion, profile: string, end: SampleTurnEnd, at = Date.now()): void {
    const status = "reply" in end ? "settled" : "error" in end ? "failed" : "cancelled";
    const result_json = JSON.stringify("reply" in end ? { text: end.reply } : end);
    const taskId = this.setTask(discussion, profile, status, { result_json });
    const turn = {
      discussion_event_id: discussion.id,
      thread_id: discussion.thread,
      member_id: sampleMemberId(profile),
      round_index: 0,
      task_id: taskId,
    };
    const passed = "reply" in end && /^(\(?\s*pass\s*\)?\.?)?$/i.test(end.reply.trim());
    if ("reply" in end && !passed) {
      this.append("message.member", taskId.replace("dtask", "dmessage"), { ...turn, text: end.reply }, at);
    }
    const outcome =
      "reply" in end
        ? { passed }
        : "error" in end
          ? { error: end.error, reason_code: end.reasonCode ?? "unknown" }
          : { reason: end.cancelled };
    this.append(`turn.${status}`, taskId.replace("dtask", "dterminal"), { ...turn, ...outcome }, at);
  }

  settle({ id, thread }: SampleDiscussion, at = Date.now()): void {
    const payload = { status: "settled", reason_code: "silent_round", thread_id: thread, discussion_event_id: id };
    this.append("room.activity", `dactivity:${id}:silent_round`, payload, at);
  }

  /** One whole discussion: the user's message, then each named profile's turn. */
  discuss(text: string, turns: Record<string, SampleTurnEnd>, at = Date.now()): void {
    const discussion = this.ask(text, { at });
    for (const [profile, end] of Object.entries(turns)) this.endTurn(discussion, profile, end, at);
    this.settle(discussion, at);
  }

  /** A worker holds the room until then. */
  lease(until: number): void {
    const sql = "REPLACE INTO hosted_room_driver_leases (room_id, gateway_id, expires_at) VALUES (?, ?, ?)";
    this.write((store) => store.prepare(sql).run(this.id, this.authority, until / 1000));
  }
}
