import type { Survey } from "../diagnosis/survey.ts";
import { requireProfile } from "../hermes/home.ts";
import { readStore } from "../hermes/store/connection.ts";
import { lastMessageId } from "../hermes/store/effect.ts";
import type { RepairContext } from "../repair/context.ts";
import { engineOf } from "../repair/engines/engines.ts";
import type { Target } from "../repair/plan.ts";
import { makePlan, type PlanRequest, type Proposal } from "../repair/planning/make-plan.ts";
import { type ChosenMember, chooseMembers } from "../repair/planning/members.ts";
import { takeReadings } from "../repair/planning/readings.ts";
import type { Run } from "../repair/run/run.ts";
import { listRuns } from "../repair/run/runs.ts";
import { Problem } from "../system/problem.ts";

const dayMs = 86_400_000;

/** Only such a run may be finished with nobody there: a schedule never finishes someone else's rotation. */
export const isUpkeepRun = ({ plan }: Run): boolean => plan.kind === "unattended";

const isFor = (target: Target, { report, session }: ChosenMember): boolean =>
  target.profile === report.profile && (session?.lineage.includes(target.session?.sessionId ?? "") ?? false);

/** Trying again would cost another backup, and a model call that would most likely fail as the last did. */
function triedToday(runs: Run[], member: ChosenMember): boolean {
  const recent = runs.filter((run) => isUpkeepRun(run) && Date.now() - run.plan.createdAt < dayMs);
  return recent.some(({ plan }) =>
    plan.targets.some((target) => target.action === "compress" && isFor(target, member)),
  );
}

function checkpointIsFresh(runs: Run[], member: ChosenMember, { home }: RepairContext): boolean {
  const { storePath } = requireProfile(home, member.report.profile);
  const newest = readStore(storePath, (store) => lastMessageId(store, member.session?.sessionId ?? ""));
  const kept = runs.filter((run) => run.entries("backups_deleted").length === 0);
  return kept.some((run) =>
    run.plan.targets.some(
      (target) =>
        isFor(target, member) && target.lastMessageId === newest && run.stepStatus("checkpoint", target) === "done",
    ),
  );
}

/** Why the member cannot be compressed just now, if it cannot. */
async function obstacleTo(target: Target, context: RepairContext): Promise<Problem | null> {
  try {
    await engineOf(target).ensureReady(context, target);
    return null;
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

/** The plan for `--unattended`: a member that may not be compressed now still gets its checkpoint. */
export async function unattendedPlan(
  survey: Survey,
  request: PlanRequest,
  context: RepairContext,
  isDryRun: boolean,
): Promise<Proposal> {
  const { runs } = listRuns(context.runsFolder);
  const due: ChosenMember[] = [];
  const leftOut: Proposal["leftOut"] = [];
  for (const member of chooseMembers(survey, "unattended", undefined)) {
    if (member.action === "compress" && !triedToday(runs, member)) {
      const alone = await makePlan(takeReadings(survey, [member], context), request);
      const [target] = alone.plan.targets;
      // Asking a gateway whether it is ready starts a process, which a dry run may not.
      const problem = target ? !isDryRun && (await obstacleTo(target, context)) : alone.leftOut[0]?.problem;
      if (!problem) {
        due.push(member);
        continue;
      }
      leftOut.push({ profile: member.report.profile, problem });
    }
    if (member.session && !checkpointIsFresh(runs, member, context)) due.push({ ...member, action: "checkpoint" });
  }
  const proposal = await makePlan(takeReadings(survey, due, context), request);
  return { ...proposal, leftOut: [...leftOut, ...proposal.leftOut] };
}
