/** The tables in which a gateway keeps its rooms. Hermes creates them on first use, in whichever file holds rooms. */
export const gatewayRoomSchema = `
  CREATE TABLE IF NOT EXISTS hosted_rooms (
    room_id TEXT PRIMARY KEY, name TEXT NOT NULL, members_json TEXT NOT NULL, authority_gateway_id TEXT NOT NULL,
    authority_epoch INTEGER NOT NULL DEFAULT 1, next_seq INTEGER NOT NULL DEFAULT 1,
    event_bytes INTEGER NOT NULL DEFAULT 0, revision INTEGER NOT NULL DEFAULT 1,
    created_at REAL NOT NULL, updated_at REAL NOT NULL, disbanded_at REAL);
  CREATE TABLE IF NOT EXISTS hosted_room_events (
    room_id TEXT NOT NULL REFERENCES hosted_rooms, seq INTEGER NOT NULL, event_id TEXT NOT NULL, kind TEXT NOT NULL,
    actor_json TEXT NOT NULL, authority_epoch INTEGER, payload_json TEXT NOT NULL, created_at REAL NOT NULL,
    PRIMARY KEY (room_id, seq), UNIQUE (room_id, event_id));
  CREATE TABLE IF NOT EXISTS hosted_room_driver_tasks (
    room_id TEXT NOT NULL, task_id TEXT NOT NULL, thread_id TEXT NOT NULL, turn_id TEXT NOT NULL,
    source_event_seq INTEGER NOT NULL, payload_json TEXT NOT NULL, status TEXT NOT NULL,
    execution_generation INTEGER NOT NULL DEFAULT 0, cancel_generation INTEGER NOT NULL DEFAULT 0,
    cancel_id TEXT, result_json TEXT, created_at REAL NOT NULL, updated_at REAL NOT NULL,
    PRIMARY KEY (room_id, task_id), UNIQUE (room_id, thread_id, turn_id));
  CREATE TABLE IF NOT EXISTS hosted_room_driver_leases (
    room_id TEXT PRIMARY KEY, gateway_id TEXT NOT NULL, expires_at REAL NOT NULL, released_at REAL);
  CREATE TABLE IF NOT EXISTS hosted_room_retired_ids (room_id TEXT PRIMARY KEY, retired_at REAL NOT NULL);`;
