import { conclusionOf } from "../../app/conclusion.ts";
import type { RunResult } from "../../app/result.ts";
import type { Check } from "../../repair/context.ts";
import type { Plan } from "../../repair/plan.ts";
import { planCost, planLines, postedNotes, type StepLine } from "../../repair/planning/describe-plan.ts";
import type { Proposal } from "../../repair/planning/make-plan.ts";
import { rollbackText, wizardText } from "../../text/catalog.ts";
import type { Message } from "../../text/message.ts";
import { blank, type Line, type Style, warning } from "../terminal.ts";

const marks: Record<"done" | "skipped" | Check["state"], [string, Style]> = {
  done: ["✓ ", "green"],
  passed: ["✓ ", "green"],
  skipped: ["- ", "gray"],
  pending: ["? ", "yellow"],
  blocked: ["! ", "magenta"],
  failed: ["✗ ", "red"],
};

export const heading = (text: Message): Line[] => [blank, { text, style: "bold" }];
const toCopy = (text: string): Line => ({ text, verbatim: true, style: "cyan" });

export function stepLine({ status, text }: { status: keyof typeof marks; text: Message }): Line {
  const [lead, leadStyle] = marks[status];
  return { lead, leadStyle, text };
}

export function numberedSteps(steps: StepLine[]): Line[] {
  const digits = String(steps.length).length;
  return [
    ...heading(wizardText.plan()),
    ...steps.map(({ text }, index) => ({ lead: `${String(index + 1).padStart(digits)}. `, text })),
  ];
}

export function leftOutLines(leftOut: Proposal["leftOut"]): Line[] {
  return leftOut.map(({ profile, problem }) => warning(wizardText.leftOut({ profile, reason: problem.text })));
}

export function proposalLines({ plan, cautions }: Proposal): Line[] {
  return [...numberedSteps(planLines(plan)), blank, { text: planCost(plan).text }, ...cautions.map(warning)];
}

export function postedNoteLines(plan: Plan): Line[] {
  return postedNotes(plan).flatMap(({ profile, note }) => [
    ...heading(wizardText.postedNote({ profile })),
    ...note
      .trimEnd()
      .split("\n")
      .map((text): Line => ({ lead: "> ", text, style: "dim" })),
  ]);
}

/** The acceptance list, the outcome, and the commands that go on from here. */
export function resultLines(result: RunResult, command: (...words: string[]) => string): Line[] {
  const { run, outcome, checks, stillInForce } = result;
  const offer = (text: Message, name: string): Line[] => (run ? [blank, { text }, toCopy(command(name, run.id))] : []);
  const { text: verdict, awaited, canUndo, canVerify } = conclusionOf(result);
  return [
    ...(checks.length > 0 ? heading(wizardText.acceptance()) : []),
    ...checks.map(({ state, text }) => stepLine({ status: state, text })),
    ...awaited.flatMap(({ instruction, toCopy: marker }) => [blank, warning(instruction), toCopy(marker)]),
    ...heading(stillInForce && outcome === "nothing_to_do" ? rollbackText.nothingUndone() : verdict),
    ...(run && outcome !== "planned" ? [{ text: wizardText.runFolder() }, { text: run.dir, verbatim: true }] : []),
    ...(canVerify ? offer(wizardText.toVerify(), "verify") : []),
    ...(canUndo ? offer(wizardText.toUndo(), "rollback") : []),
    ...(stillInForce
      ? [blank, warning(rollbackText.stillInForce({ id: stillInForce })), toCopy(command("rollback", stillInForce))]
      : []),
  ];
}
