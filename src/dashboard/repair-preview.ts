import { planRepair } from "../app/plan.ts";
import type { ChatReport, MemberReport } from "../diagnosis/report.ts";
import { narrow, type Survey } from "../diagnosis/survey.ts";
import { repairPlaybook } from "../playbook/repair-playbook.ts";
import { planCost, planLines } from "../repair/planning/describe-plan.ts";
import type { PlanRequest } from "../repair/planning/make-plan.ts";
import type { PlanContext } from "../repair/planning/readings.ts";
import { dashboardText } from "../text/catalog.ts";
import type { Message } from "../text/message.ts";
import type { DashboardContext } from "./context.ts";
import type { RepairPreview } from "./view.ts";

/** `room` is the room's id, or undefined for a direct chat. */
export type PreviewRepair = (
  member: MemberReport | ChatReport,
  room: string | undefined,
) => Promise<RepairPreview | null>;

/** Each preview is the dry run of the very command that is offered with it. */
export function repairPreviewer(survey: Survey, planner: PlanContext, context: DashboardContext): PreviewRepair {
  const { language } = context;
  const request: PlanRequest = { kind: "repair", marker: "send", notes: "", language, playbook: repairPlaybook() };
  const say = (messages: Message[]): string[] => messages.map((message) => message.in(language));
  const nothingToRun = (reasons: Message[]): RepairPreview => ({ lines: say(reasons), warnings: [], command: null });

  return async (member, room) => {
    const { profile, repair, colour } = member;
    const chat = "id" in member ? member.id : undefined;
    if (!repair) return colour === "red" ? nothingToRun([dashboardText.noRepair()]) : null;
    const { plan, cautions, leftOut } = await planRepair(
      narrow(survey, { room, chat, members: [profile] }),
      request,
      planner,
    );
    const refusals = leftOut.map(({ problem }) => problem.text);
    if (plan.targets.length === 0) return nothingToRun(refusals);
    return {
      lines: say(planLines(plan).map(({ text }) => text)),
      warnings: say([planCost(plan).text, ...cautions, ...refusals]),
      command: context.command(
        "repair",
        ...(room === undefined ? ["--chat", chat ?? ""] : ["--room", room]),
        "--member",
        profile,
      ),
    };
  };
}
