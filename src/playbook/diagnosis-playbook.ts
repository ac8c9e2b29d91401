import * as z from "zod/mini";
import { type RuleName, ruleNames, type Thresholds, thresholdRanges } from "../diagnosis/settings.ts";
import { playbookText } from "../text/catalog.ts";
import { nameSchema, PlaybookFile, thresholdsSchema } from "./playbook-file.ts";

export interface DiagnosisPlaybook {
  rules: RuleName[];
  thresholds: Thresholds;
}

const schema = z.strictObject({
  level: z.literal(1),
  thresholds: thresholdsSchema(thresholdRanges),
  steps: z.array(z.strictObject({ step: nameSchema(ruleNames) })),
});

function read(file: PlaybookFile): { rules: RuleName[]; thresholds: Partial<Thresholds> } {
  const { steps, thresholds } = file.parse(schema);
  const rules = steps.map(({ step }) => step);
  const repeat = rules.findIndex((rule, index) => rules.indexOf(rule) < index);
  if (repeat >= 0) throw file.fault(["steps", repeat], playbookText.repeated({ name: String(rules[repeat]) }));
  // A rule left out would turn the fault that it finds into a green verdict.
  const missing = ruleNames.find((rule) => !rules.includes(rule));
  if (missing) throw file.fault(["steps"], playbookText.missingStep({ name: missing }));
  return { rules, thresholds: thresholds ?? {} };
}

/** For a command that only diagnoses, and so could do nothing with a playbook of another level. */
export function checkPlaybook(custom?: PlaybookFile): DiagnosisPlaybook {
  if (custom && custom.level !== 1) throw custom.fault(["level"], playbookText.notForCheck());
  return diagnosisPlaybook(custom);
}

/** Level 1. A user's playbook of that level replaces the order, and those thresholds that it sets. */
export function diagnosisPlaybook(custom?: PlaybookFile): DiagnosisPlaybook {
  const shipped = read(PlaybookFile.shipped(1));
  const { rules, thresholds } = custom?.level === 1 ? read(custom) : shipped;
  return { rules, thresholds: { ...shipped.thresholds, ...thresholds } as Thresholds };
}
