import { existsSync, mkdirSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { storeFileOf } from "../../hermes/home.ts";
import { asObject, type JsonObject } from "../../system/json.ts";
import { Problem } from "../../system/problem.ts";
import { runProblemText } from "../../text/catalog.ts";
import { type Change, type ChangeOf, kindOf } from "../changes/kinds.ts";
import { toStoredTarget } from "../conversation.ts";
import { type Plan, plannedSession, planSchema, type Target } from "../plan.ts";
import type { StepName } from "../steps/steps.ts";
import { folderStamps } from "./folder-stamps.ts";
import { type ChangeResult, type Entry, Journal, type NewEntry, type Outcome, writeDurably } from "./journal.ts";
import { nextOrder, orderIn, readRunFile } from "./order.ts";

const runFormat = 1;

/** One journalled change. Without a `result`, a crash left it unknown whether it was made. */
export interface ChangeRecord<Made = Change> {
  id: number;
  at: number;
  target: Target;
  change: Made;
  result: ChangeResult | undefined;
  undone: boolean;
}

export interface Rename {
  planned: string;
  now: string;
}

function withSources<Line extends NewEntry>(entry: Line, map: (source: string) => string): Line {
  if ("source" in entry) return { ...entry, source: map(entry.source) };
  return "restoreFiles" in entry ? { ...entry, restoreFiles: entry.restoreFiles.map(map) } : entry;
}

/** A run folder: the plan, and the journal of what became of it. */
export class Run {
  readonly dir: string;
  readonly plan: Plan;
  /** Higher for a later run. */
  readonly order: number;
  /** The stamp of each profile's folder when the run began. */
  readonly folders: JsonObject;
  readonly #journal: Journal;
  /** Profiles that have been renamed since, each with its name in the plan and its name now. */
  #renames: Rename[] = [];

  constructor(dir: string) {
    const path = join(dir, "run.json");
    const file = readRunFile(dir);
    const { format, plan } = file;
    if (Number(format) > runFormat) throw new Problem("refused", "run_too_new", runProblemText.tooNew({ path }));
    const parsed = planSchema.safeParse(plan);
    if (!parsed.success) throw new Problem("refused", "run_damaged", runProblemText.damaged({ path }));
    this.dir = dir;
    this.plan = parsed.data;
    this.order = orderIn(file);
    this.folders = asObject(file.folders);
    this.#journal = new Journal(join(dir, "journal.jsonl"));
  }

  /** run.json appears last and whole, so a folder without it is no run. */
  static create(dir: string, home: string, plan: Plan): Run {
    const stored = { ...plan, targets: plan.targets.map(toStoredTarget) };
    const file = {
      format: runFormat,
      order: nextOrder(dirname(dir)),
      home,
      folders: folderStamps(home, plan),
      plan: stored,
    };
    mkdirSync(dir, { mode: 0o700 });
    writeDurably(join(dir, "journal.jsonl"), "", "w");
    writeDurably(join(dir, "run.json.partial"), JSON.stringify(file, null, 2), "w");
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
  get hasChildMarks(): boolean {
    const last = this.changes().at(-1);
    return last !== undefined && !kindOf(last).lasts && !last.result;
  }

  #latestTurningPoint(): Entry | undefined {
    return this.#journal.entries.findLast(({ type }) => type === "outcome" || type === "rollback" || type === "begin");
  }

  record(entry: NewEntry): void {
    this.#journal.append(withSources(entry, (source) => this.#renamed(source, "now", "planned")));
  }

  entries<Type extends Entry["type"]>(type: Type): Extract<Entry, { type: Type }>[] {
    const entries = this.#journal.ofType(type);
    if (!this.followsRenames) return entries;
    return entries.map((entry) => withSources(entry, (source) => this.#renamed(source, "planned", "now")));
  }

  /** From here on the plan and the journal are read under the profiles' present names. On disk they keep the old. */
  followRenames(renames: Rename[]): void {
    this.#renames = renames;
    for (const store of this.plan.stores) store.file = this.#renamed(store.file, "planned", "now");
    for (const target of this.plan.targets)
      target.profile = renames.find(({ planned }) => planned === target.profile)?.now ?? target.profile;
  }

  get followsRenames(): boolean {
    return this.#renames.length > 0;
  }

  plannedName(profile: string): string {
    return this.#renames.find(({ now }) => now === profile)?.planned ?? profile;
  }

  #renamed(source: string, from: keyof Rename, to: keyof Rename): string {
    const rename = this.#renames.find((each) => storeFileOf(each[from]) === source);
    return rename ? storeFileOf(rename[to]) : source;
  }

  /** Announces a change. No change can be made without it, and so none before a verified backup. */
  begin<Made extends Change>(target: Target, change: Made): ChangeRecord<Made> {
    const copied = new Set(this.#backups().map(({ source }) => source));
    const backedUp = this.plan.stores.every(({ file, required }) => !required || copied.has(file));
    if (!backedUp || !kindOf({ change }).isBackedUp(this)) {
      throw new Problem("refused", "no_backup", runProblemText.noBackup());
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
    const targets = new Map(this.plan.targets.map((target) => [target.key, target]));
    return this.entries("begin").map(({ id, at, target, change }) => ({
      id,
      at,
      target: targets.get(target) as Target,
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
    return moved?.result?.sessionId ?? plannedSession(target).sessionId;
  }

  stepStatus(step: StepName, target: Target): "done" | "skipped" | "failed" | undefined {
    return this.entries("step").findLast((entry) => entry.step === step && entry.targets.includes(target.key))?.status;
  }

  /** False once they have been deleted, by `history` or by hand. */
  get hasBackups(): boolean {
    return this.plan.stores.every(({ file, required }) => !required || existsSync(this.backupOf(file)?.path ?? ""));
  }

  #backups(): Extract<Entry, { type: "backup" }>[] {
    return this.entries("backups_deleted").length > 0 ? [] : this.entries("backup");
  }

  /** The verified copy of a store, named relative to the home. */
  backupOf(source: string): { path: string; sha256: string } | undefined {
    const entry = this.#backups().findLast((each) => each.source === source);
    return entry && { path: join(this.dir, entry.file), sha256: entry.sha256 };
  }
}

export function transcriptPath(runDir: string, { key }: Pick<Target, "key">): string {
  return join(runDir, "checkpoints", key, "transcript.jsonl");
}

export function readableTranscriptPath(runDir: string, { key }: Pick<Target, "key">): string {
  return join(runDir, "checkpoints", key, "transcript.md");
}
