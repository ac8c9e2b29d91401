import { surveyHome } from "../app/check.ts";
import { emptyResult } from "../app/result.ts";
import { resumeRun } from "../app/resume.ts";
import { rollBackRun, rowsOnly } from "../app/rollback.ts";
import { isUpkeepRun } from "../app/unattended.ts";
import type { MemberReport } from "../diagnosis/report.ts";
import { namesConversation, narrow, type Survey } from "../diagnosis/survey.ts";
import type { RepairContext } from "../repair/context.ts";
import { readActivity } from "../repair/run/activity.ts";
import { anotherRunAtWork, runLeftOpen } from "../repair/run/refusals.ts";
import { reportText, wizardText } from "../text/catalog.ts";
import type { Message } from "../text/message.ts";
import { Declined } from "./cancel.ts";
import { conclude } from "./conclude.ts";
import type { Invocation } from "./invocation.ts";
import type { RepairOptions } from "./options.ts";
import { askChoice, type Choice } from "./prompts.ts";
import { type RepairRequest, repairFlow } from "./repair-flow.ts";
import { warning } from "./terminal.ts";

type RoomChoice = Choice<Survey> & { troubled: number };

const troubled = (members: MemberReport[]): number =>
  members.filter(({ colour, repair }) => colour === "red" || repair).length;

async function pickRoom({ terminal }: Invocation<RepairOptions>, survey: Survey): Promise<Survey> {
  const { report } = survey;
  const choice = (name: Message | string, members: MemberReport[], part: Partial<Survey["report"]>): RoomChoice => {
    const counts = { name, count: members.length, troubled: troubled(members) };
    const label = counts.troubled > 0 ? wizardText.roomInTrouble(counts) : wizardText.roomChoice(counts);
    return {
      label,
      troubled: counts.troubled,
      value: { ...survey, report: { ...report, rooms: [], chats: [], ...part } },
    };
  };
  const choices = [
    ...report.rooms.map((room) => choice(room.name, room.members, { rooms: [room] })),
    ...(report.chats.length > 0 ? [choice(reportText.chats(), report.chats, { chats: report.chats })] : []),
  ].sort((a, b) => b.troubled - a.troubled);
  return choices.length > 0 ? askChoice(terminal, wizardText.askRoom(), choices) : survey;
}

/** The whole job: finish what was cut off, or diagnose and repair. At a terminal, it first asks which room. */
export async function runWizard(
  invocation: Invocation<RepairOptions>,
  context: RepairContext,
  request: RepairRequest,
): Promise<number> {
  const settled = await settleUnfinished(invocation, context);
  if (settled !== null) return settled;
  const survey = narrow(await surveyHome(context.home, context.runsFolder, request.diagnosis), invocation.selection);
  const asksRoom = invocation.interactive && !namesConversation(invocation.selection);
  return repairFlow(invocation, context, asksRoom ? await pickRoom(invocation, survey) : survey, request);
}

/** Offers to finish or undo a run that was cut off. Returns the exit status, or null if there is no such run. */
async function settleUnfinished(invocation: Invocation<RepairOptions>, context: RepairContext): Promise<number | null> {
  const { cutOff: run, inProgress } = readActivity(context.runsFolder);
  if (inProgress) throw anotherRunAtWork();
  if (!run) return null;
  const { options, terminal, interactive } = invocation;
  const problem = runLeftOpen(run);
  const mayFinish = options.unattended ? isUpkeepRun(run) : options.yes;
  if (options.dryRun || !(interactive || mayFinish)) {
    if (!options.json) terminal.print([warning(problem.text)]);
    return conclude(invocation, emptyResult("refused", problem));
  }
  const choices = [
    { value: "finish", label: wizardText.finish() },
    { value: "undo", label: wizardText.undo() },
    { value: "later", label: wizardText.later() },
  ];
  const choice = interactive ? await askChoice(terminal, wizardText.askUnfinished({ id: run.id }), choices) : "finish";
  if (choice === "later") throw new Declined();
  const result = await (choice === "finish" ? resumeRun(context, run) : rollBackRun(context, run, rowsOnly));
  return conclude(invocation, result, { markerWaived: run.plan.marker === "none" || options.marker === false });
}
