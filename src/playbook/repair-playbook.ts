import * as z from "zod/mini";
import {
  type ConditionName,
  conditionNames,
  failurePolicies,
  type Plan,
  type PlannedStep,
  type StepName,
} from "../repair/plan.ts";
import { playbookText } from "../text/catalog.ts";
import { nameSchema, PlaybookFile, type Ranges, thresholdsSchema } from "./playbook-file.ts";

export interface RepairPlaybook {
  steps: Omit<PlannedStep, "targets">[];
  thresholds: Plan["thresholds"];
}

type Name = StepName | "level_3";
const seconds = { min: 1, max: 86_400 };

interface LevelRules {
  names: readonly [Name, ...Name[]];
  ranges: Ranges<string>;
  /** Each step that needs others to have run before it. */
  needs: Partial<Record<Name, Name>>;
  /** These must be there, unconditionally, and their failure may not be passed over. */
  required: Name[];
}

const levels: Record<2 | 3, LevelRules> = {
  2: {
    names: ["backup", "checkpoint", "unblock", "compress", "rotate", "readback", "level_3", "marker", "acceptance"],
    ranges: {
      min_reduction: { min: 0.01, max: 0.99 },
      handover_characters: { min: 500, max: 12_000, integer: true },
      compress_seconds: seconds,
      marker_seconds: seconds,
      watch_seconds: seconds,
    },
    needs: {
      unblock: "backup",
      compress: "backup",
      rotate: "backup",
      readback: "backup",
      level_3: "backup",
      marker: "backup",
    },
    required: ["backup", "acceptance"],
  },
  3: {
    names: ["backup_storage", "rescue", "reload_readback"],
    ranges: { reload_seconds: seconds },
    needs: { rescue: "backup_storage" },
    required: ["backup_storage"],
  },
};

interface WrittenStep extends Omit<PlannedStep, "targets" | "step"> {
  step: Name;
}

function assertSafe(file: PlaybookFile, steps: WrittenStep[], { needs, required }: LevelRules): void {
  const names = steps.map(({ step }) => step);
  for (const [index, { step: name, when, onFailure }] of steps.entries()) {
    const earlier = names.slice(0, index);
    const backup = needs[name];
    const reason =
      (backup && !earlier.includes(backup) && playbookText.beforeBackup({ name, backup })) ||
      (earlier.includes(name) && playbookText.repeated({ name })) ||
      (earlier.includes("acceptance") && playbookText.afterAcceptance({ name })) ||
      (required.includes(name) &&
        (when.length > 0 || !["stop", "rollback"].includes(onFailure)) &&
        playbookText.notOptional({ name }));
    if (reason) throw file.fault(["steps", index], reason);
  }
  const missing = required.find((name) => !names.includes(name));
  if (missing) throw file.fault(["steps"], playbookText.missingStep({ name: missing }));
}

/** A step or a condition that looks at another step's work would be wrong if that came later. */
const looksBackOn: Partial<Record<Name | ConditionName, Name[]>> = {
  compress_did_not_help: ["compress"],
  rotated_unlinked: ["rotate"],
  readback: ["unblock", "compress", "rotate"],
  marker: ["unblock", "compress", "rotate", "level_3"],
  reload_readback: ["rescue"],
};

/** Rejects what could be run, but would not do what it says. */
function assertMeaningful(file: PlaybookFile, steps: WrittenStep[]): void {
  for (const [index, { step, when }] of steps.entries()) {
    const later = steps.slice(index).map((one) => one.step);
    for (const name of [step, ...when.flat()]) {
      const other = looksBackOn[name]?.find((one) => later.includes(one));
      if (other) throw file.fault(["steps", index], playbookText.tooEarly({ name, other }));
    }
    // The checkpoint writes the handover note, which is all that a rotated Bot knows.
    const checkpoint = steps.slice(0, index).find((one) => one.step === "checkpoint");
    if (step === "rotate" && (!checkpoint || checkpoint.when.length > 0 || checkpoint.onFailure === "continue")) {
      throw file.fault(["steps", index], playbookText.needsCheckpoint());
    }
  }
}

function read(file: PlaybookFile, level: 2 | 3): { steps: WrittenStep[]; thresholds: object } {
  const rules = levels[level];
  const asList = z.transform((value: unknown) => [value].flat());
  const { steps: written, thresholds } = file.parse(
    z.strictObject({
      level: z.literal(level),
      thresholds: thresholdsSchema(rules.ranges),
      steps: z.array(
        z.strictObject({
          step: nameSchema(rules.names),
          when: z.optional(z.pipe(asList, z.array(nameSchema(conditionNames)).check(z.minLength(1)))),
          on_failure: z.optional(nameSchema(failurePolicies)),
        }),
      ),
    }),
  );
  const steps = written.map(({ step, when, on_failure }) => ({
    step,
    when: when ? [when] : [],
    onFailure: on_failure ?? "stop",
  }));
  assertSafe(file, steps, rules);
  assertMeaningful(file, steps);
  const unheeded = written.findIndex(({ step, on_failure }) => step === "level_3" && on_failure);
  if (unheeded >= 0) throw file.fault(["steps", unheeded, "on_failure"], playbookText.policyOnLevel3());
  return { steps, thresholds: thresholds ?? {} };
}

/** Levels 2 and 3 as one list. A user's playbook replaces the steps of its level, and those thresholds that it sets. */
export function repairPlaybook(custom?: PlaybookFile): RepairPlaybook {
  const load = (level: 2 | 3): ReturnType<typeof read> => {
    const shipped = read(PlaybookFile.shipped(level), level);
    const own = custom?.level === level ? read(custom, level) : shipped;
    return { steps: own.steps, thresholds: { ...shipped.thresholds, ...own.thresholds } };
  };
  const [two, three] = [load(2), load(3)];
  const steps = two.steps.flatMap((outer) =>
    outer.step === "level_3"
      ? three.steps.map((inner) => ({ ...inner, when: [...outer.when, ...inner.when] }))
      : [outer],
  );
  return { steps, thresholds: { ...two.thresholds, ...three.thresholds } } as RepairPlaybook;
}
