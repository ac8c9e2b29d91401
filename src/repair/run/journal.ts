import { closeSync, fsyncSync, openSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import * as z from "zod/mini";
import { parseJson } from "../../system/json.ts";
import { Problem } from "../../system/problem.ts";
import { runProblemText } from "../../text/catalog.ts";
import { changeSchema } from "../changes/kinds.ts";
import { stepNameSchema } from "../plan.ts";

// These schemas are part of the run folder's format (backups/README.md).

const object = z.record(z.string(), z.unknown());
const text = z.nullable(z.string());

const resultSchema = z.object({
  applied: z.boolean(),
  /** The session that takes the member's prompts after this change, and that session's newest message. */
  sessionId: z.optional(z.string()),
  lastMessageId: z.optional(z.number()),
  /** The last row that a compression added to the session that it compressed. */
  addedThrough: z.optional(z.number()),
  reply: z.optional(object),
});

const outcomes = ["nothing_to_do", "verified", "blocked", "unverified", "rolled_back", "refused"] as const;
export type Outcome = (typeof outcomes)[number];

const entrySchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("backup"), source: z.string(), file: z.string(), sha256: z.string() }),
  z.object({ type: z.literal("storage_backup"), folder: z.string() }),
  z.object({ type: z.literal("backups_deleted") }),
  z.object({ type: z.literal("begin"), id: z.number(), target: z.string(), change: changeSchema }),
  z.object({ type: z.literal("end"), id: z.number(), result: resultSchema }),
  z.object({
    type: z.literal("undone"),
    id: z.number(),
    /** The `order` of the newest run by then. The backups of runs up to that one may still hold the change. */
    newestRun: z.optional(z.number()),
  }),
  z.object({ type: z.literal("marker"), target: z.string(), nonce: z.string(), text: z.string() }),
  z.object({ type: z.literal("marker_report"), nonce: z.string(), provider: text, model: text, error: text }),
  z.object({
    type: z.literal("step"),
    index: z.number(),
    step: stepNameSchema,
    targets: z.array(z.string()),
    status: z.enum(["done", "skipped", "failed"]),
    detail: z.string(),
    /** The code of the fault that kept the step from reaching a result of its own. */
    fault: z.optional(z.string()),
  }),
  z.object({
    type: z.literal("rollback"),
    restoreFiles: z.array(z.string()),
    /** For each of those files, its newest message when the user agreed. */
    stamps: z.optional(z.array(text)),
  }),
  z.object({ type: z.literal("restored"), source: z.string(), savedAs: text }),
  z.object({ type: z.literal("outcome"), outcome: z.enum(outcomes) }),
]);

export type ChangeResult = z.infer<typeof resultSchema>;
export type NewEntry = z.infer<typeof entrySchema>;
/** `at` is in epoch milliseconds. */
export type Entry = NewEntry & { at: number };

const stampedSchema = z.intersection(entrySchema, z.object({ at: z.number() }));

/** Returns once the text is on the disk itself. */
export function writeDurably(path: string, text: string, flag: "a" | "w"): void {
  const descriptor = openSync(path, flag, 0o600);
  try {
    writeFileSync(descriptor, text);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** An append-only file of JSON lines. */
export class Journal {
  readonly entries: Entry[] = [];
  readonly #byType = new Map<Entry["type"], Entry[]>();
  readonly #path: string;
  /** Anything past this is a line torn by a crash or a full disk; the change it announced was never made. */
  #wholeBytes: number;

  constructor(path: string) {
    const bytes = readFileSync(path);
    this.#path = path;
    this.#wholeBytes = bytes.lastIndexOf("\n") + 1;
    const lines = bytes.toString("utf8", 0, this.#wholeBytes).split("\n").slice(0, -1);
    for (const [index, line] of lines.entries()) {
      const entry = stampedSchema.safeParse(parseJson(line));
      if (!entry.success)
        throw new Problem("refused", "run_damaged", runProblemText.damaged({ path: `${path}:${index + 1}` }));
      this.#keep(entry.data);
    }
  }

  #keep(entry: Entry): void {
    this.entries.push(entry);
    this.#byType.getOrInsert(entry.type, []).push(entry);
  }

  ofType<Type extends Entry["type"]>(type: Type): Extract<Entry, { type: Type }>[] {
    return (this.#byType.get(type) ?? []).slice() as Extract<Entry, { type: Type }>[];
  }

  append(entry: NewEntry): void {
    const stamped = { at: Date.now(), ...entry };
    const line = `${JSON.stringify(stamped)}\n`;
    truncateSync(this.#path, this.#wholeBytes);
    writeDurably(this.#path, line, "a");
    this.#wholeBytes += Buffer.byteLength(line);
    this.#keep(stamped);
  }
}
