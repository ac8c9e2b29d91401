import type { Message } from "../../text/message.ts";
import type { RunContext, StepResult } from "../context.ts";
import type { Plan, Target } from "../plan.ts";
import { acceptance } from "./acceptance.ts";
import { backup } from "./backup.ts";
import { backupConfig } from "./backup-config.ts";
import { backupStorage } from "./backup-storage.ts";
import { checkpoint } from "./checkpoint.ts";
import { compress } from "./compress.ts";
import { configure } from "./configure.ts";
import { experiment } from "./experiment.ts";
import { marker } from "./marker.ts";
import { probeNewRoute } from "./probe-route.ts";
import { readback } from "./readback.ts";
import { reloadReadback } from "./reload-readback.ts";
import { reroute } from "./reroute.ts";
import { rescue } from "./rescue.ts";
import { retry } from "./retry.ts";
import { rotate } from "./rotate.ts";
import type { Step } from "./step.ts";
import { summarise } from "./summarise.ts";
import { unblock } from "./unblock.ts";

const declared = [
  experiment,
  backup,
  checkpoint,
  unblock,
  reroute,
  compress,
  retry,
  summarise,
  rotate,
  readback,
  backupStorage,
  rescue,
  reloadReadback,
  backupConfig,
  probeNewRoute,
  configure,
  marker,
  acceptance,
] as const;

export type StepName = (typeof declared)[number]["name"];
export const steps: readonly Step[] = declared;

export const stepNamed = (name: StepName): Step => steps.find((step) => step.name === name) as Step;

export function describeStep(name: StepName, targets: Target[], plan: Plan): Message {
  const step = stepNamed(name);
  return step.scope === "run" ? step.describe(plan) : step.describe(targets[0] as Target, plan);
}

export function runStep(name: StepName, targets: Target[], context: RunContext): Promise<StepResult> {
  const step = stepNamed(name);
  return step.scope === "run" ? step.run(context, targets) : step.run(context, targets[0] as Target);
}
