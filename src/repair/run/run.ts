import { mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { readTextFile } from "../../system/files/text-file.ts";
import { parseObject } from "../../system/json.ts";
import { Problem } from "../../system/problem.ts";
import { runText } from "../../text/catalog.ts";
import { type Change, type ChangeOf, kindOf } from "../changes/kinds.ts";
import { conversationOf, type Plan, planSchema, type StepName, type Target } from "../plan.ts";
import { type ChangeResult, type Entry, Journal, type NewEntry, type Outcome, writeDurably } from "./journal.ts";

const runFormat = 1;
const largestPlanBytes = 16 * 1024 * 1024;

/** One journalled change. Without a `result`, a crash left it unknown whether it was made. */
export interface ChangeRecord<Made = Change> {
  id: number;
  at: number;
  target: Target;
  change: Made;
  result: ChangeResult | undefined;
  undone: boolean;
}

/** A run folder: the plan, and the journal of what became of it. */
export class Run {
  readonly dir: string;
  readonly plan: Plan;
  readonly #journal: Journal;

  constructor(dir: string) {
    const path = join(dir, "run.json");
    const { format, plan } = parseObject(readTextFile(path, largestPlanBytes));
    if (Number(format) > runFormat) throw new Problem("refused", "run_too_new", runText.tooNew({ path }));
    const parsed = planSchema.safeParse(plan);
    if (!parsed.success) throw new Problem("refused", "run_damaged", runText.damaged({ path }));
    this.dir = dir;
    this.plan = parsed.data;
    this.#journal = new Journal(join(dir, "journal.jsonl"));
  }

  /** run.json appears last and whole, so a folder without it is no run. */
  static create(dir: string, home: string, plan: Plan): Run {
    mkdirSync(dir, { mode: 0o700 });
    writeDurably(join(dir, "journal.jsonl"), "", "w");
    writeDurably(join(dir, "run.json.partial"), JSON.stringify({ format: runFormat, home, plan }, null, 2), "w");
    renameSync(join(dir, "run.json.partial"), join(dir, "run.json"));
    return new Run(dir);
  }

  get id(): string {
    return this.plan.runId;
  }

  /** Null while a repair, a later marker turn or a rollback is under way, or was cut off. */
  get outcome(): Outcome | null {
    const last = this.#latestTurningPoint();
    return last?.type === "outcome" ? last.outcome : null;
  }

  get isRollingBack(): boolean {
    return this.#latestTurningPoint()?.type === "rollback";
  }

  /** Our child's marks are still on a session, as Hermes was started before they could be removed. */
  get hasUntidiedVisit(): boolean {
    const last = this.changes().at(-1);
    return last !== undefined && !kindOf(last).lasts && !last.result;
  }

  #latestTurningPoint(): Entry | undefined {
    return this.#journal.entries.findLast(({ type }) => type === "outcome" || type === "rollback" || type === "begin");
  }

  record(entry: NewEntry): void {
    this.#journal.append(entry);
  }

  entries<Type extends Entry["type"]>(type: Type): Extract<Entry, { type: Type }>[] {
    return this.#journal.entries.filter((entry): entry is Extract<Entry, { type: Type }> => entry.type === type);
  }

  /** Announces a change. No change can be made without it, and so none before a verified backup. */
  begin<Made extends Change>(target: Target, change: Made): ChangeRecord<Made> {
    const backedUp = this.plan.stores.every(({ file, required }) => !required || this.backupOf(file));
    if (!backedUp || !kindOf({ change }).isBackedUp(this)) {
      throw new Problem("refused", "no_backup", runText.noBackup());
    }
    const id = this.entries("begin").length + 1;
    this.record({ type: "begin", id, target: target.key, change });
    return { id, at: Date.now(), target, change, result: undefined, undone: false };
  }

  end(record: ChangeRecord, result: ChangeResult): void {
    this.record({ type: "end", id: record.id, result });
    record.result = result;
  }

  /** Oldest first. */
  changes(): ChangeRecord[] {
    const results = new Map(this.entries("end").map(({ id, result }) => [id, result]));
    const undone = new Set(this.entries("undone").map(({ id }) => id));
    return this.entries("begin").map(({ id, at, target, change }) => ({
      id,
      at,
      target: this.plan.targets.find(({ key }) => key === target) as Target,
      change,
      result: results.get(id),
      undone: undone.has(id),
    }));
  }

  /** The changes that are, or may be, in force. */
  standingChanges(): ChangeRecord[] {
    return this.changes().filter(
      (record) => kindOf(record).lasts && record.result?.applied !== false && !record.undone,
    );
  }

  standingOfKind<Kind extends Change["kind"]>(kind: Kind): ChangeRecord<ChangeOf<Kind>>[] {
    return this.standingChanges().filter(({ change }) => change.kind === kind) as ChangeRecord<ChangeOf<Kind>>[];
  }

  standingChange<Kind extends Change["kind"]>(target: Target, kind: Kind): ChangeRecord<ChangeOf<Kind>> | undefined {
    return this.standingOfKind(kind).findLast((record) => record.target.key === target.key);
  }

  /** The session that should now take this member's prompts. */
  sessionOf(target: Target): string {
    const moved = this.standingChanges().findLast((each) => each.target.key === target.key && each.result?.sessionId);
    return moved?.result?.sessionId ?? conversationOf(target).sessionId;
  }

  stepStatus(step: StepName, target: Target): "done" | "skipped" | "failed" | undefined {
    return this.entries("step").findLast((entry) => entry.step === step && entry.targets.includes(target.key))?.status;
  }

  /** The verified copy of a store, named relative to the home. */
  backupOf(source: string): { path: string; sha256: string } | undefined {
    if (this.entries("backups_deleted").length > 0) return undefined;
    const entry = this.entries("backup").findLast((each) => each.source === source);
    return entry && { path: join(this.dir, entry.file), sha256: entry.sha256 };
  }
}

export function transcriptPath(runDir: string, { key }: Pick<Target, "key">): string {
  return join(runDir, "checkpoints", key, "transcript.jsonl");
}
