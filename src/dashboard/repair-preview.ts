import { planRepair } from "../app/plan.ts";
import { narrow, type Selection, type Survey } from "../diagnosis/survey.ts";
import { repairPlaybook } from "../playbook/repair-playbook.ts";
import { planCost, planLines } from "../repair/planning/describe-plan.ts";
import type { PlanRequest } from "../repair/planning/make-plan.ts";
import type { PlanContext } from "../repair/planning/readings.ts";
import { dashboardText } from "../text/catalog.ts";
import type { Language } from "../text/language.ts";
import type { Message } from "../text/message.ts";
import type { DashboardContext } from "./context.ts";
import type { ShownMember } from "./shown-members.ts";
import type { RepairPreview } from "./view.ts";

export type PreviewRepair = (shown: ShownMember) => Promise<RepairPreview | null>;

/** What `repair` asks for when it is given no flag. */
export function usualRequest(language: Language): PlanRequest {
  return { kind: "repair", marker: "send", notes: "", language, playbook: repairPlaybook() };
}

export function repairCommand({ room, chat, members }: Selection, { command }: DashboardContext): string {
  return command("repair", ...(room === undefined ? ["--chat", chat ?? ""] : ["--room", room]), "--member", ...members);
}

/** Each preview is the dry run of the very command that is offered with it. */
export function repairPreviewer(survey: Survey, planner: PlanContext, context: DashboardContext): PreviewRepair {
  const { language } = context;
  const request = usualRequest(language);
  const say = (messages: Message[]): string[] => messages.map((message) => message.in(language));
  const nothingToRun = (reasons: Message[]): RepairPreview => ({ lines: say(reasons), warnings: [], command: null });

  return async ({ member: { repair, colour }, selection }) => {
    if (!repair && colour !== "red") return null;
    const { plan, cautions, leftOut } = await planRepair(narrow(survey, selection), request, planner);
    const refusals = leftOut.map(({ problem }) => problem.text);
    if (plan.targets.length === 0) return nothingToRun(refusals.length > 0 ? refusals : [dashboardText.noRepair()]);
    return {
      lines: say(planLines(plan).map(({ text }) => text)),
      warnings: say([planCost(plan).text, ...cautions, ...refusals]),
      command: repairCommand(selection, context),
    };
  };
}
