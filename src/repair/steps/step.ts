import type { Message } from "../../text/message.ts";
import type { RunContext, StepResult } from "../context.ts";
import type { Plan, Target } from "../plan.ts";

interface Common {
  /** Model calls for each member, as the plan's cost. */
  modelCalls?: number;
}

/** Planned once for each member. */
export interface MemberStep extends Common {
  scope: "member";
  describe(target: Target, plan: Plan): Message;
  run(context: RunContext, target: Target): Promise<StepResult>;
}

/** Planned once for all members. */
export interface RunStep extends Common {
  scope: "run";
  describe(plan: Plan): Message;
  run(context: RunContext, targets: Target[]): Promise<StepResult>;
}

/** A step can be run again after a crash, and then finishes what it had begun. */
export type Step = MemberStep | RunStep;
