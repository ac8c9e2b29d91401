import * as z from "zod/mini";
import type { Message } from "../../text/message.ts";
import type { RunContext } from "../context.ts";
import type { ChangeResult } from "../run/journal.ts";
import type { ChangeRecord, Run } from "../run/run.ts";

export interface RollbackRequest {
  restoreFiles: boolean;
  /** Restore only these profiles' files. All, if empty. */
  members: string[];
}

/** All that the journal, crash recovery and rollback know of one kind of change. */
export interface ChangeKind<Made> {
  /** Part of the run folder's format. It holds what it takes to undo the change, or to settle it after a crash. */
  schema: z.ZodMiniType<Made> & z.core.$ZodTypeDiscriminable;
  /** False for what a repair itself takes back before it ends. `settle` does so after a crash, and no rollback follows. */
  lasts: boolean;
  /** The stores that it changes, relative to the home. If the member's own is among them, restoring that reverses it. */
  storesTouched(run: Run, record: ChangeRecord<Made>): string[];
  /** Whether the run has saved what the change touches besides those stores. */
  isBackedUp(run: Run): boolean;
  /** Finds out what became of it after a crash. Null where it is safe to repeat, so that its step settles it. */
  settle: ((context: RunContext, record: ChangeRecord<Made>) => Promise<ChangeResult>) | null;
  /** Null where only restoring whole files takes it back. */
  inverse: Inverse<Made> | null;
  /** The readback: true if, read afresh, the change is no longer in force. */
  isReversed(context: RunContext, record: ChangeRecord<Made>): Promise<boolean>;
}

export interface Inverse<Made> {
  /** The preconditions. Only reads, and throws a refusal unless `undo` can succeed. */
  assertPossible(context: RunContext, record: ChangeRecord<Made>, options: RollbackRequest): Promise<void>;
  describe(context: RunContext, record: ChangeRecord<Made>): Promise<Message>;
  /** Safe to repeat, and keeps whatever was written since. Hermes is stopped. */
  undo(context: RunContext, record: ChangeRecord<Made>, options: RollbackRequest): Promise<void>;
}

/** Values of a row, by column. */
export const columnsSchema = z.record(z.string(), z.nullable(z.union([z.string(), z.number()])));
