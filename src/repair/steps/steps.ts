import type { Message } from "../../text/message.ts";
import type { RunContext, StepResult } from "../context.ts";
import type { Plan, StepName, Target } from "../plan.ts";
import { acceptance } from "./acceptance.ts";
import { backup } from "./backup.ts";
import { backupStorage } from "./backup-storage.ts";
import { checkpoint } from "./checkpoint.ts";
import { compress } from "./compress.ts";
import { marker } from "./marker.ts";
import { readback } from "./readback.ts";
import { reloadReadback } from "./reload-readback.ts";
import { rescue } from "./rescue.ts";
import { rotate } from "./rotate.ts";
import type { Step } from "./step.ts";
import { unblock } from "./unblock.ts";

export const steps: Record<StepName, Step> = {
  backup,
  checkpoint,
  unblock,
  compress,
  rotate,
  readback,
  backup_storage: backupStorage,
  rescue,
  reload_readback: reloadReadback,
  marker,
  acceptance,
};

export function describeStep(name: StepName, targets: Target[], plan: Plan): Message {
  const step = steps[name];
  return step.scope === "run" ? step.describe(plan) : step.describe(targets[0] as Target, plan);
}

export function runStep(name: StepName, targets: Target[], context: RunContext): Promise<StepResult> {
  const step = steps[name];
  return step.scope === "run" ? step.run(context, targets) : step.run(context, targets[0] as Target);
}
