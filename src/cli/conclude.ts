import { handoversOf } from "../app/handovers.ts";
import type { RunResult } from "../app/result.ts";
import { planCost, postedNotes } from "../repair/planning/describe-plan.ts";
import type { Proposal } from "../repair/planning/make-plan.ts";
import type { Invocation } from "./invocation.ts";
import { exitStatus } from "./options.ts";
import { resultLines } from "./views/run-view.ts";

function statusOf({ outcome, failed, checks, problem }: RunResult, markerWaived: boolean): number {
  if (failed) return exitStatus.failed;
  if (outcome === "refused") return problem?.kind === "usage" ? exitStatus.usage : exitStatus.refused;
  if (outcome !== "unverified" && outcome !== "blocked") return exitStatus.ok;
  const wasRepaired = checks.length > 0 && checks.every(({ check }) => check !== "experiment");
  return markerWaived && wasRepaired ? exitStatus.ok : exitStatus.attention;
}

function asJson(
  { run, outcome, steps, members, checks, problem, stillInForce }: RunResult,
  proposal: Proposal | undefined,
): object {
  const { diskBytes, modelCalls } = proposal ? planCost(proposal.plan) : { diskBytes: null, modelCalls: null };
  return {
    format: 1,
    run: run?.id ?? null,
    outcome,
    steps,
    members,
    acceptance: checks.map(({ check, target, state, text }) => ({ check, profile: target.profile, state, text })),
    folder: run?.dir ?? null,
    cost: { diskBytes, modelCalls },
    cautions: proposal?.cautions ?? [],
    handovers: proposal ? handoversOf(proposal.plan) : [],
    postedNotes: proposal ? postedNotes(proposal.plan) : [],
    leftOut: (proposal?.leftOut ?? []).map(({ profile, problem }) => ({
      profile,
      code: problem.code,
      message: problem.text,
    })),
    stillInForce,
    error: problem && { code: problem.code, message: problem.text },
  };
}

/** Prints how a run ended, and returns the exit status. */
export function conclude(
  invocation: Invocation,
  result: RunResult,
  { proposal, markerWaived = false }: { proposal?: Proposal; markerWaived?: boolean } = {},
): number {
  const { options, terminal } = invocation;
  if (options.json) terminal.printJson(asJson(result, proposal));
  else terminal.print(resultLines(result, (...words) => invocation.command(...words)));
  return statusOf(result, markerWaived);
}
