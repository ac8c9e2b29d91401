import { join } from "node:path";
import fs from "fs-extra";
import { stringify } from "yaml";
import type { Profile } from "../hermes/home.ts";
import { openDatabase, writeStore } from "../hermes/store/connection.ts";
import type { MessageRow } from "../hermes/store/messages.ts";
import { insertRow } from "../hermes/store/schema.ts";
import { newSessionId, type SessionRow } from "../hermes/store/sessions.ts";
import { localClock } from "../text/units.ts";
import { createSchema, type SchemaEra } from "./store-schema.ts";

export type SampleMessage = Partial<MessageRow> & Pick<MessageRow, "role">;

export interface SampleProfileOptions {
  era?: SchemaEra;
  /** Top-level keys replace those of `sampleConfig`. */
  config?: Record<string, unknown>;
}

export const sampleConfig = {
  model: { provider: "openrouter", default: "acme/owl-2", context_length: 128_000 },
  fallback_providers: [{ provider: "deepseek", model: "wren-9" }],
};

const dayMs = 86_400_000;

/** Writes one profile of a sample home. The profile `default` is the root itself. */
export class SampleProfile implements Profile {
  readonly name: string;
  readonly dir: string;
  readonly storePath: string;

  constructor(root: string, name: string, { era = "0.21", config }: SampleProfileOptions = {}) {
    this.name = name;
    this.dir = name === "default" ? root : join(root, "profiles", name);
    this.storePath = join(this.dir, "state.db");
    this.writeFile("config.yaml", stringify({ ...sampleConfig, ...config }));
    // Older than any sample turn, or each Bot would have a config change that no call has confirmed.
    const longAgo = new Date(Date.now() - 30 * dayMs);
    fs.utimesSync(join(this.dir, "config.yaml"), longAgo, longAgo);
    const store = openDatabase(this.storePath);
    createSchema(store, era);
    store.close();
  }

  writeFile(name: string, text: string): void {
    fs.outputFileSync(join(this.dir, name), text);
  }

  /** Returns the session's id. */
  addSession(row: Partial<SessionRow> = {}, messages: SampleMessage[] = []): string {
    const session = { id: newSessionId(), source: "desktop", started_at: (Date.now() - dayMs) / 1000, ...row };
    writeStore(this.storePath, (store) => insertRow(store, "sessions", session));
    this.addMessages(session.id, messages);
    return session.id;
  }

  /** Messages with no `timestamp` are a second apart, and the last is at `endingAt` (epoch milliseconds). */
  addMessages(sessionId: string, messages: SampleMessage[], endingAt: number = Date.now() - 600_000): void {
    writeStore(this.storePath, (store) => {
      for (const [index, message] of messages.entries()) {
        const timestamp = endingAt / 1000 - (messages.length - 1 - index);
        insertRow(store, "messages", { session_id: sessionId, timestamp, ...message });
      }
      store
        .prepare("UPDATE sessions SET message_count = message_count + ? WHERE id = ?")
        .run(messages.filter((message) => message.active !== 0).length, sessionId);
    });
  }

  /** Appends a record such as `INFO [id] logger: text` to agent.log, stamped in local time as Hermes does. */
  log(record: string, at: number = Date.now()): void {
    const line = `${localClock(at).replace(".", ",")} ${record}\n`;
    fs.outputFileSync(join(this.dir, "logs", "agent.log"), line, { flag: "a" });
  }
}

/** Alternating user and assistant messages of about `characters` each, no two alike. */
export function sampleConversation(count: number, characters = 200): SampleMessage[] {
  return Array.from({ length: count }, (_, index) => {
    const sentence = `Chapter ${index} of the field guide covers item${index} and its sources. `;
    const content = sentence.repeat(Math.ceil(characters / sentence.length)).trim();
    return index % 2 === 0 ? { role: "user", content } : { role: "assistant", content, finish_reason: "stop" };
  });
}
