import type { Store } from "../hermes/store/connection.ts";

/** `0.19` has no pins or leases; `0.21` adds them; `unified` adds the gateway's ledger. */
export const schemaEras = ["0.19", "0.21", "unified"] as const;
export type SchemaEra = (typeof schemaEras)[number];

const columns = (type: string, names: string): string[] => names.split(/\s+/).map((name) => `${name} ${type}`);
const counter = "INTEGER NOT NULL DEFAULT 0";
const tokenCounts = "input_tokens output_tokens cache_read_tokens cache_write_tokens reasoning_tokens api_call_count";
const lease = (key: string): string[] => [
  `${key} TEXT PRIMARY KEY`,
  "holder TEXT",
  ...columns("REAL", "acquired_at expires_at"),
];

/** What each era adds to the one before it. */
const tablesByEra: Record<SchemaEra, Record<string, string[]>> = {
  "0.19": {
    schema_version: ["version INTEGER NOT NULL"],
    sessions: [
      "id TEXT PRIMARY KEY",
      "source TEXT NOT NULL",
      "started_at REAL NOT NULL",
      "parent_session_id TEXT REFERENCES sessions(id)",
      ...columns(
        "TEXT",
        `user_id session_key chat_id chat_type thread_id display_name origin_json model model_config system_prompt
         end_reason cwd git_branch git_repo_root billing_provider billing_base_url billing_mode cost_status cost_source
         pricing_version title handoff_state handoff_platform handoff_error compression_failure_error profile_name`,
      ),
      ...columns("REAL", "ended_at estimated_cost_usd actual_cost_usd compression_failure_cooldown_until"),
      ...columns(counter, `${tokenCounts} expiry_finalized message_count tool_call_count`),
      ...columns(counter, "compression_fallback_streak rewind_count archived"),
    ],
    messages: [
      "id INTEGER PRIMARY KEY AUTOINCREMENT",
      "session_id TEXT NOT NULL REFERENCES sessions(id)",
      "role TEXT NOT NULL",
      ...columns("TEXT", "content tool_call_id tool_calls tool_name effect_disposition"),
      "timestamp REAL NOT NULL",
      "token_count INTEGER",
      ...columns("TEXT", "finish_reason reasoning reasoning_content reasoning_details codex_reasoning_items"),
      ...columns("TEXT", "codex_message_items platform_message_id"),
      "active INTEGER NOT NULL DEFAULT 1",
      ...columns(counter, "observed compacted"),
      "api_content TEXT",
    ],
    state_meta: ["key TEXT PRIMARY KEY", "value TEXT"],
    compression_locks: lease("session_id"),
    gateway_routing: [
      ...columns("TEXT", "scope session_key entry_json"),
      "updated_at REAL",
      "PRIMARY KEY (scope, session_key)",
    ],
  },
  "0.21": {
    sessions: [
      ...columns(counter, "pinned hidden compression_ineffective_count compression_overload_streak"),
      ...columns("REAL", "last_activity_at compression_recovery_deadline"),
      "title_source TEXT",
    ],
    messages: [...columns("TEXT", "display_kind display_metadata"), `_compressed_summary ${counter}`],
    session_turn_leases: lease("conversation_id"),
  },
  unified: {
    sessions: columns(counter, "runtime_revision runtime_generation transcript_revision"),
    session_admissions: [
      "seq INTEGER PRIMARY KEY",
      ...columns("TEXT", "admission_id request_id principal_id target_session_id lineage_json payload_json"),
      ...columns("TEXT", "payload_digest intent status outcome"),
      ...columns("INTEGER", "owner_epoch generation"),
    ],
    worker_executions: [
      "execution_id TEXT PRIMARY KEY",
      ...columns("TEXT", "session_id kind status adoption_digest"),
      ...columns("INTEGER", "owner_epoch generation last_sequence"),
    ],
    runtime_epoch: ["singleton INTEGER PRIMARY KEY", "epoch INTEGER", "instance_id TEXT"],
  },
};

const schemaVersions: Record<SchemaEra, number> = { "0.19": 22, "0.21": 30, unified: 32 };

export function searchIndex(name: string, tokenizer: string): string {
  const add = `INSERT INTO ${name} (rowid, content) VALUES (new.id, coalesce(new.content, ''));`;
  const remove = `DELETE FROM ${name} WHERE rowid = old.id;`;
  return `CREATE VIRTUAL TABLE ${name} USING fts5(content, tokenize = '${tokenizer}');
    CREATE TRIGGER ${name}_insert AFTER INSERT ON messages BEGIN ${add} END;
    CREATE TRIGGER ${name}_delete AFTER DELETE ON messages BEGIN ${remove} END;
    CREATE TRIGGER ${name}_update AFTER UPDATE ON messages BEGIN ${remove} ${add} END;`;
}

export function createSchema(store: Store, era: SchemaEra): void {
  const tables: Record<string, string[]> = {};
  for (const earlier of schemaEras.slice(0, schemaEras.indexOf(era) + 1)) {
    for (const [name, added] of Object.entries(tablesByEra[earlier]))
      tables[name] = [...(tables[name] ?? []), ...added];
  }
  store.pragma("journal_mode = WAL");
  store.exec(`BEGIN;
    ${Object.entries(tables)
      .map(([name, definitions]) => `CREATE TABLE ${name} (${definitions.join(", ")});`)
      .join("\n")}
    INSERT INTO schema_version VALUES (${schemaVersions[era]});
    CREATE UNIQUE INDEX idx_sessions_title_unique ON sessions (title) WHERE title IS NOT NULL;
    CREATE INDEX idx_sessions_parent ON sessions (parent_session_id);
    CREATE INDEX idx_sessions_source ON sessions (source);
    CREATE INDEX idx_sessions_started ON sessions (started_at DESC);
    CREATE INDEX idx_messages_session ON messages (session_id, timestamp);
    CREATE INDEX idx_messages_session_active ON messages (session_id, active, timestamp);
    ${searchIndex("messages_fts", "unicode61")}
    COMMIT;`);
}
