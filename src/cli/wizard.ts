import type { MemberReport } from "../diagnosis/report.ts";
import { narrow, type Survey, surveyHome } from "../playbook/survey.ts";
import type { Workshop } from "../repair/context.ts";
import { reportText, wizardText } from "../text/catalog.ts";
import type { Message } from "../text/message.ts";
import type { Invocation } from "./invocation.ts";
import { askChoice, type Choice } from "./prompts.ts";
import { type RepairRequest, repairFlow } from "./repair-flow.ts";
import { settleUnfinished } from "./unfinished.ts";

type RoomChoice = Choice<Survey> & { troubled: number };

const troubled = (members: MemberReport[]): number =>
  members.filter(({ colour, repair }) => colour === "red" || repair).length;

async function pickRoom({ terminal }: Invocation, survey: Survey): Promise<Survey> {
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
export async function runWizard(invocation: Invocation, workshop: Workshop, request: RepairRequest): Promise<number> {
  const settled = await settleUnfinished(invocation, workshop);
  if (settled !== null) return settled;
  const survey = narrow(await surveyHome(workshop.home, request.diagnosis), invocation.selection);
  const asksRoom = invocation.interactive && (invocation.options.room ?? invocation.options.chat) === undefined;
  return repairFlow(invocation, workshop, asksRoom ? await pickRoom(invocation, survey) : survey, request);
}
