import { folderBytes } from "../../system/files/disk.ts";
import type { Plan, Target } from "../plan.ts";
import type { Outcome } from "./journal.ts";
import type { Run } from "./run.ts";

/** An element of `runs` in `history --json`. */
export interface RunSummary {
  id: string;
  startedAt: number;
  kind: Plan["kind"];
  /** `cancelled`: cut off before any change. `unfinished`: cut off after one. */
  outcome: Outcome | "cancelled" | "unfinished";
  bytes: number;
  backupsDeleted: boolean;
  members: { profile: string; room: string | null; roomName: string | null; action: Target["action"] }[];
}

export function summarise(run: Run): RunSummary {
  const { createdAt, kind, targets } = run.plan;
  return {
    id: run.id,
    startedAt: createdAt,
    kind,
    outcome: run.outcome ?? (run.changes().length > 0 ? "unfinished" : "cancelled"),
    bytes: folderBytes(run.dir),
    backupsDeleted: run.entries("backups_deleted").length > 0,
    members: targets.map((target) => ({
      profile: target.profile,
      room: target.room?.id ?? null,
      roomName: target.room?.name ?? null,
      action: run.stepStatus("rotate", target) === "done" && target.action === "compress" ? "rotate" : target.action,
    })),
  };
}
