import type { Message } from "../../text/message.ts";
import type { RunContext, StepResult } from "../context.ts";
import type { Plan, Target } from "../plan.ts";
import type { Run } from "../run/run.ts";
import type { StepName } from "./steps.ts";

interface Common<Name> {
  /** As playbooks, plans and the journal write it. */
  name: Name;
  /** `settings`: it is for a profile whose settings change, and no playbook lists it. */
  level: 2 | 3 | "settings";
  /** No playbook may name it: `repairPlaybook` gives it its place. */
  builtIn?: true;
  /** A playbook must have this step above it. */
  needs?: StepName;
  /** What it looks back on, which a playbook may therefore not put below it. `changes`: its level's steps that change. */
  follows?: ("changes" | "level_3")[];
  changes?: true;
  /** A playbook must have it, unconditionally, and may not pass over its failure. */
  required?: true;
  /** What no playbook can change. If absent, it is permitted for every member that is being repaired. */
  permitted?(target: Target, plan: Pick<Plan, "marker">): boolean;
  /** Whether `verify` takes it again for this member. */
  verifies?(run: Run, target: Target): boolean;
  /** Model calls for each member, as the plan's cost. */
  modelCalls?: number | ((target: Target) => number);
}

/** Planned once for each member. */
export interface MemberStep<Name> extends Common<Name> {
  scope: "member";
  describe(target: Target, plan: Plan): Message;
  run(context: RunContext, target: Target): Promise<StepResult>;
}

/** Planned once for all members. */
export interface RunStep<Name> extends Common<Name> {
  scope: "run";
  describe(plan: Plan): Message;
  run(context: RunContext, targets: Target[]): Promise<StepResult>;
}

/** A step can be run again after a crash, and then finishes what it had begun. */
export type Step = MemberStep<StepName> | RunStep<StepName>;
