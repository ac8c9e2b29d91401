import type { RepairContext } from "../repair/context.ts";
import { roomOf } from "../repair/conversation.ts";

import { mustShrink, type Plan, type Target } from "../repair/plan.ts";
import { readActivity } from "../repair/run/activity.ts";
import { bulkyFiles, deleteBackups, holdsNothingUnique } from "../repair/run/delete-backups.ts";
import type { Outcome } from "../repair/run/journal.ts";
import { withHomeLock } from "../repair/run/lock.ts";
import type { Run } from "../repair/run/run.ts";
import type { RunList } from "../repair/run/runs.ts";
import { listRuns } from "../repair/run/runs.ts";
import { folderBytes } from "../system/files/disk.ts";
import { actionText, historyText } from "../text/catalog.ts";
import type { Message } from "../text/message.ts";

/** An element of `runs` in `history --json`. */
export interface RunSummary {
  id: string;
  startedAt: number;
  kind: Plan["kind"];
  /** `cancelled`: cut off before any change. `unfinished`: cut off after one. */
  outcome: Outcome | "cancelled" | "unfinished" | "in_progress";
  bytes: number;
  backupsDeleted: boolean;
  members: { profile: string; room: string | null; roomName: string | null; action: Target["action"] }[];
}

function summarise(run: Run): RunSummary {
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
      room: roomOf(target)?.id ?? null,
      roomName: roomOf(target)?.name ?? null,
      action: run.stepStatus("rotate", target) === "done" && mustShrink(target) ? "rotate" : target.action,
    })),
  };
}

export function outcomeWord({ kind, outcome }: RunSummary): Message {
  return kind === "checkpoint" && outcome === "verified" ? historyText.exported() : historyText[outcome]();
}

export function memberLine({ profile, action, roomName }: RunSummary["members"][number]): Message {
  const values = { profile, action: actionText[action](), room: roomName ?? historyText.directChat() };
  return action === "configure" ? historyText.wholeBot(values) : historyText.member(values);
}

const dayMs = 86_400_000;

/** Newest first. Runs that can be undone have a `limit` of their own, so that checkpoints do not crowd them out. */
export function readHistory(
  runsFolder: string,
  limit = Infinity,
): { runs: { summary: RunSummary; canUndo: boolean }[]; damaged: RunList["damaged"] } {
  const { runs, damaged, current } = readActivity(runsFolder);
  const undoable = new Set(
    runs
      .filter((run) => run.standingChanges().length > 0 && run.entries("backups_deleted").length === 0)
      .slice(0, limit),
  );
  const listed = runs
    .filter((run, index) => index < limit || undoable.has(run))
    .map((run) =>
      run === current
        ? { summary: { ...summarise(run), outcome: "in_progress" as const }, canUndo: false }
        : { summary: summarise(run), canUndo: undoable.has(run) },
    );
  return { runs: listed, damaged };
}

/** The old runs whose backups can go, and the ids of those that hold something which Hermes no longer has. */
export async function planCleanup(
  { runsFolder, home }: RepairContext,
  days: number,
): Promise<{ redundant: Run[]; kept: string[] }> {
  const isOld = (run: Run): boolean =>
    Date.now() - run.plan.createdAt >= days * dayMs && summarise(run).outcome !== "unfinished";
  const old = listRuns(runsFolder).runs.filter((run) => isOld(run) && bulkyFiles(run).length > 0);
  const redundant: Run[] = [];
  for (const run of old) if (await holdsNothingUnique(run, home)) redundant.push(run);
  return { redundant, kept: old.filter((run) => !redundant.includes(run)).map(({ id }) => id) };
}

/** `choose` is called under the home's lock. Returns the ids of the runs whose backups are gone. */
export function cleanUp({ runsFolder }: RepairContext, choose: () => Promise<Run[]>): Promise<string[]> {
  return withHomeLock(runsFolder, async () => {
    const runs = await choose();
    for (const run of runs) await deleteBackups(run);
    return runs.map(({ id }) => id);
  });
}
