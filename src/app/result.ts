import { latestMarker, markerProof } from "../repair/checks/marker-proof.ts";
import { wasRotated } from "../repair/checks/store-checks.ts";
import type { Check, RunContext } from "../repair/context.ts";
import { roomOf } from "../repair/conversation.ts";
import type { Plan, Target } from "../repair/plan.ts";
import type { StepLine } from "../repair/planning/describe-plan.ts";
import type { Outcome } from "../repair/run/journal.ts";
import type { Run } from "../repair/run/run.ts";
import type { Problem } from "../system/problem.ts";

/** An element of `members` in `repair --json`. */
export interface MemberResult {
  profile: string;
  room: string | null;
  /** Before the repair. */
  verdict: string;
  action: Target["action"];
  rotated: boolean;
  previousSessionId: string | null;
  sessionId: string | null;
  /** `text` is there while the marker waits for the user to send it. */
  marker: (ReturnType<typeof markerProof> & { text?: string }) | null;
}

/** How a repair, a verification or a rollback ended. */
export interface RunResult {
  /** Null where no run folder was made. */
  run: Run | null;
  outcome: Outcome | "planned";
  steps: StepLine[];
  members: MemberResult[];
  checks: Check[];
  /** Something was tried and went wrong, as against being left unproved. */
  failed: boolean;
  problem: Problem | null;
  /** After a rollback, the newest run that can still be undone. */
  stillInForce?: string | undefined;
}

export function emptyResult(outcome: RunResult["outcome"], problem: Problem | null = null): RunResult {
  return { run: null, outcome, steps: [], members: [], checks: [], failed: problem?.kind === "failed", problem };
}

export function plannedMembers({ targets }: Plan): MemberResult[] {
  return targets.map((target) => {
    const { profile, verdict, action, session } = target;
    const sessionId = session?.sessionId ?? null;
    return {
      profile,
      room: roomOf(target)?.id ?? null,
      verdict,
      action,
      rotated: false,
      previousSessionId: sessionId,
      sessionId,
      marker: null,
    };
  });
}

export function memberResults(context: RunContext, checks: Check[]): MemberResult[] {
  const { run } = context;
  return plannedMembers(run.plan).map((member, index) => {
    const target = run.plan.targets[index] as Target;
    const wasChecked = checks.some((check) => check.check === "marker" && check.target === target);
    const proof = wasChecked ? markerProof(context, target) : null;
    const marker = proof?.state === "not_arrived" ? { ...proof, text: latestMarker(run, target)?.text ?? "" } : proof;
    return {
      ...member,
      rotated: wasRotated(run, target),
      sessionId: target.session && run.sessionOf(target),
      marker,
    };
  });
}

/** `verified` needs every check passed; no check at all proves nothing. */
export function outcomeOf(checks: Check[]): Outcome {
  const states = new Set(checks.map(({ state }) => state));
  if (states.size === 0 || states.has("failed") || states.has("pending")) return "unverified";
  return states.has("blocked") ? "blocked" : "verified";
}
