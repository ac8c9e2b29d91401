import { creationId } from "../../../src/hermes/rooms/gateway/member-sessions.ts";
import { sha256 } from "../../../src/system/sha256.ts";
import { sampleMemberId } from "../sample-member-session.ts";
import { misfits, refuse } from "./refusals.ts";
import { admitTurn, resolveUnknown } from "./sessions.ts";
import { row, rows } from "./turns.ts";

function roomFor({ gateway, profile }, { room_id }) {
  const room = gateway.rooms.find((each) => each.id === room_id);
  if (room?.options.owner !== profile) throw refuse("permission_denied");
  return room;
}

function logicalIdOf(room, member) {
  const request = creationId(room.id, { memberId: sampleMemberId(member.name), profile: member.name });
  const sql = "SELECT value ->> 'session_id' AS id FROM state_meta WHERE instr(value, ?) AND key GLOB '*policy*'";
  return row(member.storePath, sql, request)?.id;
}

function memberTurn(gateway, room, member, text) {
  const prompt = `[Discussion: "${room.options.name}"] You are @${member.name}.\n  User (user): ${text}`;
  const id = logicalIdOf(room, member) ?? room.addSession(member);
  const sql = "SELECT 1 FROM session_admissions WHERE target_session_id = ? AND status = 'unknown'";
  if (row(member.storePath, sql, id)) return { error: "unknown_execution" };
  return admitTurn(gateway, member, id, prompt, `hosted:${crypto.randomUUID()}`).end;
}

function tasksOf(room, ...statuses) {
  const sql = `SELECT task.*, task.payload_json ->> 'target_profile' AS profile,
      task.payload_json ->> 'target_member_id' AS member_id, event_id
    FROM hosted_room_driver_tasks task JOIN hosted_room_events event
      ON event.room_id = task.room_id AND seq = source_event_seq WHERE task.room_id = ?`;
  return rows(room.storePath, sql, room.id).filter((task) => statuses.includes(task.status));
}

const discussionOf = (task) => ({ id: task.event_id, seq: task.source_event_seq, thread: task.thread_id });

function runDiscussion(gateway, room, discussion, text) {
  if (!gateway.running || tasksOf(room, "indeterminate", "stopping").length > 0) return;
  const mentions = [...text.matchAll(/@([A-Za-z0-9][A-Za-z0-9._:-]*)/g)].map((match) => match[1].toLowerCase());
  const { members } = room.options;
  const named = members.filter((member) => mentions.includes(member.name));
  const everyone = named.length === 0 || mentions.includes("all") || mentions.includes("everyone");
  for (const member of everyone ? members : named) {
    room.setTask(discussion, member.name, "running");
    const end = memberTurn(gateway, room, member, text);
    if (end.running) return;
    room.endTurn(discussion, member.name, end);
  }
  room.settle(discussion);
}

function send(connection, params) {
  const room = roomFor(connection, params);
  const { event_id: clientId, payload } = params;
  const identifier = /^[A-Za-z0-9][\w.:-]{0,127}$/;
  if (misfits(payload, { text: "string", thread_id: "string" }).length > 0) throw refuse("invalid_params");
  if (!identifier.test(clientId) || !identifier.test(payload.thread_id)) throw refuse("invalid_params");
  if (Buffer.byteLength(payload.text) > 64 * 1024) throw refuse("invalid_params");
  const sql = "SELECT seq, event_id, kind, payload_json FROM hosted_room_events WHERE room_id = ? AND event_id = ?";
  const stored = () => row(room.storePath, sql, room.id, `user:${sha256(clientId)}`);
  const idempotent = stored() !== undefined;
  if (!idempotent) {
    const discussion = room.ask(payload.text, { thread: payload.thread_id, clientId });
    setTimeout(runDiscussion, 20, connection.gateway, room, discussion, payload.text);
  }
  const { payload_json, ...event } = stored();
  if (JSON.parse(payload_json).text !== payload.text) throw refuse("invalid_params");
  return { event: { ...event, payload, idempotent }, client_event_id: clientId, accepted: true, driver_started: true };
}

function state(connection, params) {
  const room = roomFor(connection, params);
  const pending_actions = tasksOf(room, "indeterminate", "deferred").map(
    ({ status, member_id, task_id, execution_generation }) => ({
      kind: status === "deferred" ? "retry" : "discard",
      member_id,
      task_id,
      execution_generation,
    }),
  );
  const blocked = tasksOf(room, "indeterminate", "stopping").length > 0;
  const driver_status = { running: true, working: tasksOf(room, "running").length > 0, blocked, pending_actions };
  return { room: { room_id: room.id, name: room.options.name, authority_gateway_id: room.authority }, driver_status };
}

function stop(connection, params) {
  const room = roomFor(connection, params);
  const { cancel_id = crypto.randomUUID() } = params;
  const fence = `room-stop:${sha256(cancel_id).slice(0, 32)}`;
  if (!row(room.storePath, "SELECT 1 FROM hosted_room_events WHERE event_id = ?", fence)) {
    room.append("room.stop_requested", fence, { cancel_id });
  }
  const open = tasksOf(room, "queued", "running", "deferred", "stopping", "indeterminate");
  for (const task of open) {
    // A stop cannot clear a turn whose fate a unified gateway does not know.
    if (task.status !== "indeterminate") room.endTurn(discussionOf(task), task.profile, { cancelled: "stopped" });
  }
  return { cancelled: open.length };
}

function discard(connection, params) {
  const room = roomFor(connection, params);
  const exact = (task) => ["task_id", "member_id", "execution_generation"].every((key) => task[key] === params[key]);
  const task = tasksOf(room, "indeterminate", "cancelled").find(exact);
  if (!task) throw refuse("stale_generation");
  if (task.status === "indeterminate") {
    const member = room.options.members.find((each) => each.name === task.profile);
    resolveUnknown(member, logicalIdOf(room, member));
    room.endTurn(discussionOf(task), task.profile, { cancelled: "discarded" });
    room.settle(discussionOf(task));
  }
  return { discarded: true, task: { room_id: room.id, task_id: task.task_id, status: "cancelled" } };
}

const room_id = "string";

/** Each method's parameters, and its handler. */
export const groupMethods = {
  "groups.capabilities": [{}, () => ({ protocol_version: 2, driver: true, persistent_process: true })],
  "groups.state": [{ room_id }, state],
  "groups.send": [{ room_id, event_id: "string", payload: "object" }, send],
  "groups.stop": [{ room_id, cancel_id: "string?" }, stop],
  "groups.discard": [{ room_id, member_id: "string", task_id: "string", execution_generation: "number" }, discard],
};
