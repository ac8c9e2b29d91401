import * as z from "zod/mini";
import { type RuleName, ruleNames } from "../diagnosis/rules/rules.ts";
import { type DiagnosisPlaybook, type Thresholds, thresholdRanges } from "../diagnosis/settings.ts";
import { playbookText } from "../text/catalog.ts";
import { nameSchema, PlaybookFile, thresholdsSchema } from "./playbook-file.ts";

const schema = z.strictObject({
  level: z.literal(1),
  thresholds: thresholdsSchema(thresholdRanges),
  steps: z.nullish(z.array(z.strictObject({ step: nameSchema(ruleNames) }))),
});

/** A rule left out would turn its fault green, so it runs all the same: just after the rule that it ships behind. */
function withUnlisted(listed: RuleName[]): RuleName[] {
  const order = [...listed];
  for (const [index, rule] of ruleNames.entries()) {
    const before = ruleNames[index - 1];
    if (!order.includes(rule)) order.splice(before ? order.indexOf(before) + 1 : 0, 0, rule);
  }
  return order;
}

function read(file: PlaybookFile): { rules: RuleName[]; thresholds: Partial<Thresholds> } {
  const { steps, thresholds } = file.parse(schema);
  const rules = (steps ?? []).map(({ step }) => step);
  const repeat = rules.findIndex((rule, index) => rules.indexOf(rule) < index);
  if (repeat >= 0) throw file.fault(["steps", repeat], playbookText.repeated({ name: String(rules[repeat]) }));
  return { rules: withUnlisted(rules), thresholds: thresholds ?? {} };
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
