import { join } from "node:path";
import { canStartChild } from "../hermes/gateway/launcher.ts";
import { assertHermesStarts } from "../hermes/gateway/trial-start.ts";
import { readStore } from "../hermes/store/connection.ts";
import { kindOf, settleChanges } from "../repair/changes/kinds.ts";
import { asFailure, profileOf, type RepairContext, type RunContext } from "../repair/context.ts";
import { engineOf } from "../repair/engines/engines.ts";
import { assertUnchanged } from "../repair/guards.ts";
import type { Plan, Target } from "../repair/plan.ts";
import type { Outcome } from "../repair/run/journal.ts";
import { Run } from "../repair/run/run.ts";
import { assertNoUnfinishedRun } from "../repair/run/runs.ts";
import { type Walked, walk } from "../repair/walk.ts";
import { assertFreeSpace } from "../system/files/disk.ts";
import { storageProblem } from "../system/files/storage-problem.ts";
import { Problem } from "../system/problem.ts";
import { holdingHome } from "./hold-home.ts";
import { runContext } from "./open-context.ts";
import { memberResults, outcomeOf, type RunResult } from "./result.ts";
import { rowsOnly, undoRun } from "./rollback.ts";

function outcomeAfter(run: Run, { checks, halt }: Walked): Outcome {
  const nothingStands = run.standingChanges().length === 0;
  if (nothingStands && run.changes().some(({ undone }) => undone)) return "rolled_back";
  if (nothingStands && halt?.problem) return "refused";
  // An export has nothing to accept: each file was flushed to disk before its step ended.
  const exportOnly = run.plan.targets.every(({ action }) => action === "checkpoint");
  return exportOnly && !halt ? "verified" : outcomeOf(checks);
}

/** A change that a fault cut short has usually not been made, and then there is nothing to finish or undo. */
async function settleIfPossible(context: RunContext): Promise<void> {
  try {
    await settleChanges(context);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
  }
}

async function walkAndConclude(context: RunContext): Promise<RunResult> {
  const { run } = context;
  const walked = await walk(context);
  const { lines, checks, halt } = walked;
  if (halt?.problem) await settleIfPossible(context);
  const standing = run.standingChanges();
  if (halt?.policy === "rollback" && standing.length > 0 && standing.every((record) => kindOf(record).inverse)) {
    const undone = await undoRun(context, rowsOnly);
    return { ...undone, steps: [...lines, ...undone.steps], failed: true };
  }
  const outcome = outcomeAfter(run, walked);
  // A run that was stopped between two changes stays open, so that the next start offers to finish or undo it.
  if (!(halt?.problem && standing.length > 0)) run.record({ type: "outcome", outcome });
  const failed = outcome === "refused" ? halt?.problem?.kind === "failed" : halt !== null;
  return {
    run,
    outcome,
    steps: lines,
    members: memberResults(context, checks),
    checks,
    failed,
    problem: halt?.problem ?? null,
  };
}

/** Takes the run's remaining steps, and records how it ended. The caller holds the home's lock. */
export async function walkRun(context: RunContext): Promise<RunResult> {
  try {
    return await walkAndConclude(context);
  } catch (error) {
    const named = storageProblem(error, context.run.dir) ?? error;
    throw context.run.standingChanges().length > 0 ? asFailure(named) : named;
  }
}

/** A marker that cannot be sent leaves a repair unproved, but a compression that cannot be made leaves only a backup. */
async function assertCanCompress(context: RepairContext, targets: Target[]): Promise<void> {
  const target = targets.find((each) => each.action === "compress" && engineOf(each).compressesInChild);
  const { launcher } = context;
  if (!target || !launcher || !canStartChild(context)) return;
  try {
    await assertHermesStarts({ ...context, launcher, profile: profileOf(context, target) });
  } catch (error) {
    throw error instanceof Problem ? await error.redacted(context.redact) : error;
  }
}

/** Checks all that can be checked beforehand, so that a refusal leaves not even a run folder. */
export async function startRepair(context: RepairContext, plan: Plan): Promise<RunResult> {
  const changing = plan.targets.filter(({ action }) => action !== "checkpoint" && action !== "experiment");
  assertFreeSpace(context.runsFolder, plan.diskBytes);
  return holdingHome(context, async () => {
    if (changing.length > 0) assertNoUnfinishedRun(context.runsFolder);
    for (const target of changing) await engineOf(target).ensureReady(context, target);
    await assertCanCompress(context, changing);
    for (const target of changing.filter(({ session }) => session)) {
      readStore(profileOf(context, target).storePath, (store) => assertUnchanged(store, target, null));
    }
    const dir = join(context.runsFolder, plan.runId);
    try {
      return await walkRun(runContext(context, Run.create(dir, context.home.root, plan)));
    } catch (error) {
      throw storageProblem(error, dir) ?? error;
    }
  });
}
