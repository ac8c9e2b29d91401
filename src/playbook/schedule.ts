import { requireProfile } from "../hermes/home.ts";
import { readStore } from "../hermes/store/connection.ts";
import { lastMessageId } from "../hermes/store/effect.ts";
import type { Workshop } from "../repair/context.ts";
import { engineOf } from "../repair/engines/engines.ts";
import type { Target } from "../repair/plan.ts";
import type { Run } from "../repair/run/run.ts";
import { listRuns } from "../repair/run/runs.ts";
import { Problem } from "../system/problem.ts";
import { type Candidate, candidatesIn } from "./candidates.ts";
import { makePlan, type PlanRequest, type Proposal } from "./make-plan.ts";
import type { Survey } from "./survey.ts";

const dayMs = 86_400_000;

const isFor = (target: Target, { member, conversation }: Candidate): boolean =>
  target.profile === member.profile && (conversation?.lineage.includes(target.conversation?.sessionId ?? "") ?? false);

/** Trying again would cost another backup, and a model call that would most likely fail as the last did. */
function triedToday(runs: Run[], candidate: Candidate): boolean {
  const recent = runs.filter(({ plan }) => plan.kind === "unattended" && Date.now() - plan.createdAt < dayMs);
  return recent.some(({ plan }) =>
    plan.targets.some((target) => target.action === "compress" && isFor(target, candidate)),
  );
}

function checkpointIsFresh(runs: Run[], candidate: Candidate, { home }: Workshop): boolean {
  const { storePath } = requireProfile(home, candidate.member.profile);
  const newest = readStore(storePath, (store) => lastMessageId(store, candidate.conversation?.sessionId ?? ""));
  const kept = runs.filter((run) => run.entries("backups_deleted").length === 0);
  return kept.some((run) =>
    run.plan.targets.some(
      (target) =>
        isFor(target, candidate) && target.lastMessageId === newest && run.stepStatus("checkpoint", target) === "done",
    ),
  );
}

/** Why the member cannot be compressed just now, if it cannot. */
async function obstacleTo(target: Target, workshop: Workshop): Promise<Problem | null> {
  try {
    await engineOf(target).ensureReady(workshop, target);
    return null;
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

/** The plan for `--unattended`: a member that may not be compressed now still gets its checkpoint. */
export async function scheduledPlan(
  survey: Survey,
  request: PlanRequest,
  workshop: Workshop,
  isDryRun: boolean,
): Promise<Proposal> {
  const { runs } = listRuns(workshop.runsFolder);
  const due: Candidate[] = [];
  const leftOut: Proposal["leftOut"] = [];
  for (const candidate of candidatesIn(survey, "unattended", undefined)) {
    if (candidate.action === "compress" && !triedToday(runs, candidate)) {
      const alone = await makePlan(survey, request, workshop, [candidate]);
      const [target] = alone.plan.targets;
      // Asking a gateway whether it is ready starts a process, which a dry run may not.
      const problem = target ? !isDryRun && (await obstacleTo(target, workshop)) : alone.leftOut[0]?.problem;
      if (!problem) {
        due.push(candidate);
        continue;
      }
      leftOut.push({ profile: candidate.member.profile, problem });
    }
    if (candidate.conversation && !checkpointIsFresh(runs, candidate, workshop))
      due.push({ ...candidate, action: "checkpoint" });
  }
  const proposal = await makePlan(survey, request, workshop, due);
  return { ...proposal, leftOut: [...leftOut, ...proposal.leftOut] };
}
