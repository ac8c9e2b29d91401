import * as z from "zod/mini";
import type { RepairPlaybook } from "../repair/plan.ts";
import { failurePolicies, type PlannedStep } from "../repair/plan.ts";
import { conditionNames, conditionReads } from "../repair/steps/conditions.ts";
import type { Step } from "../repair/steps/step.ts";
import type { StepName } from "../repair/steps/steps.ts";
import { steps } from "../repair/steps/steps.ts";
import { playbookText } from "../text/catalog.ts";
import { nameSchema, PlaybookFile, type Ranges, thresholdsSchema } from "./playbook-file.ts";

type Name = StepName | "level_3";
const seconds = { min: 1, max: 86_400 };

const ranges: Record<2 | 3, Ranges<string>> = {
  2: {
    min_reduction: { min: 0.01, max: 0.99 },
    handover_characters: { min: 500, max: 400_000, integer: true },
    compress_seconds: seconds,
    marker_seconds: seconds,
    watch_seconds: seconds,
  },
  3: { reload_seconds: seconds },
};

type StepRules = Pick<Step, "needs" | "follows" | "changes" | "required"> & { name: Name };

/** Level 2 names all of Level 3 as one step. */
function stepsOfLevel(level: 2 | 3): StepRules[] {
  const level3: StepRules = { name: "level_3", needs: "backup" };
  const named = steps.filter(({ builtIn }) => !builtIn);
  return [
    ...new Set(named.flatMap((step): StepRules[] => (step.level === level ? [step] : level === 2 ? [level3] : []))),
  ];
}

interface WrittenStep extends Omit<PlannedStep, "targets" | "step"> {
  step: Name;
}

function assertSafe(file: PlaybookFile, steps: WrittenStep[], rules: StepRules[]): void {
  const required = rules.filter((each) => each.required).map(({ name }) => name);
  const names = steps.map(({ step }) => step);
  for (const [index, { step: name, when, onFailure }] of steps.entries()) {
    const earlier = names.slice(0, index);
    const backup = rules.find((each) => each.name === name)?.needs;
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

/** Each step or condition of a written step, with the steps whose work it looks at. */
function looksBackOn({ step, when }: WrittenStep, rules: StepRules[]): [string, (Name | undefined)[]][] {
  const changing = rules.filter(({ changes }) => changes).map(({ name }) => name);
  const follows = rules.find(({ name }) => name === step)?.follows ?? [];
  return [
    [step, follows.flatMap((each) => (each === "changes" ? changing : [each]))],
    ...when.flat().map((name): [string, (Name | undefined)[]] => [name, [conditionReads[name]]]),
  ];
}

/** Rejects what could be run, but would not do what it says. */
function assertMeaningful(file: PlaybookFile, steps: WrittenStep[], rules: StepRules[]): void {
  for (const [index, { step, when, onFailure }] of steps.entries()) {
    const later = steps.slice(index).map((one) => one.step);
    for (const [name, others] of looksBackOn({ step, when, onFailure }, rules)) {
      const other = others.find((one) => one && later.includes(one));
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
  const rules = stepsOfLevel(level);
  const asList = z.transform((value: unknown) => [value].flat());
  const { steps: written, thresholds } = file.parse(
    z.strictObject({
      level: z.literal(level),
      thresholds: thresholdsSchema(ranges[level]),
      steps: z.array(
        z.strictObject({
          step: nameSchema(rules.map(({ name }) => name) as [Name, ...Name[]]),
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
  assertMeaningful(file, steps, rules);
  const unheeded = written.findIndex(({ step, on_failure }) => step === "level_3" && on_failure);
  if (unheeded >= 0) throw file.fault(["steps", unheeded, "on_failure"], playbookText.policyOnLevel3());
  return { steps, thresholds: thresholds ?? {} };
}

/** A playbook that does not list `reroute` still cures a stale route, as soon as the copies are made. */
function withReroute(steps: WrittenStep[]): WrittenStep[] {
  if (steps.some(({ step }) => step === "reroute")) return steps;
  const backup = steps.findIndex(({ step }) => step === "backup");
  const place = steps.findIndex(({ step }, index) => index > backup && step !== "checkpoint");
  return steps.toSpliced(place, 0, { step: "reroute", when: [], onFailure: "skip_member" });
}

/** The experiment guards every playbook, so none names its steps. */
function withExperiment(steps: WrittenStep[]): WrittenStep[] {
  const added = (step: StepName): WrittenStep => ({ step, when: [], onFailure: "continue" });
  return [added("experiment"), ...steps.flatMap((each) => (each.step === "rotate" ? [added("retry"), each] : each))];
}

/** Levels 2 and 3 as one list. A user's playbook replaces the steps of its level, and those thresholds that it sets. */
export function repairPlaybook(custom?: PlaybookFile): RepairPlaybook {
  const load = (level: 2 | 3): ReturnType<typeof read> => {
    const shipped = read(PlaybookFile.shipped(level), level);
    const own = custom?.level === level ? read(custom, level) : shipped;
    return { steps: own.steps, thresholds: { ...shipped.thresholds, ...own.thresholds } };
  };
  const [two, three] = [load(2), load(3)];
  const steps = withExperiment(withReroute(two.steps)).flatMap((outer) =>
    outer.step === "level_3"
      ? three.steps.map((inner) => ({ ...inner, when: [...outer.when, ...inner.when] }))
      : [outer],
  );
  return { steps, thresholds: { ...two.thresholds, ...three.thresholds } } as RepairPlaybook;
}
