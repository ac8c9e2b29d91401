import { type Checked, surveyHome } from "../../app/check.ts";
import {
  type Cure,
  failedSummary,
  type SettingCure,
  stillTroubled,
  type Trouble,
  troublesIn,
} from "../../app/cures.ts";
import { membersIn, type RepairAction } from "../../diagnosis/report.ts";
import { actionText, cureText, menuText, reportText } from "../../text/catalog.ts";
import type { Message } from "../../text/message.ts";
import { run as probeCommand } from "../commands/probe.ts";
import { run as repairCommand } from "../commands/repair.ts";
import { withRepairContext } from "../guide.ts";
import type { Invocation } from "../invocation.ts";
import { exitStatus, type RepairOptions } from "../options.ts";
import { askNumber, askOrGoBack, type Choice } from "../prompts.ts";
import { repairFlow, repairRequest } from "../repair-flow.ts";
import { settingsFlow } from "../settings-flow.ts";
import { blank } from "../terminal.ts";
import { adviceLines, troubleLines } from "../views/report-view.ts";
import { correctAddress, signIn, switchModel } from "./route-cures.ts";

/** Plans from a fresh survey, since the menu may have stood open for hours. */
function repair(outer: Invocation, chosen: Trouble[], action?: RepairAction): Promise<number> {
  const invocation = outer.with<RepairOptions>(action ? { action } : {});
  const request = repairRequest(invocation, "repair");
  return withRepairContext(invocation, async (context) => {
    const survey = await surveyHome(context.home, context.runsFolder);
    return repairFlow(invocation, context, stillTroubled(survey, chosen), request);
  });
}

function changeSetting(invocation: Invocation, profile: string, cure: SettingCure): Promise<number> {
  const { terminal } = invocation;
  const { path, suggested, present } = cure;
  return withRepairContext(invocation, async (context) => {
    const setting = path.join(".");
    const question = present === null ? cureText.askValue({ setting }) : cureText.askNewValue({ setting, present });
    const value =
      suggested === null || typeof suggested === "number" ? await askNumber(terminal, question, suggested) : suggested;
    const survey = await surveyHome(context.home, context.runsFolder);
    const status = await settingsFlow(invocation, context, survey, new Map([[profile, [{ path, value }]]]));
    if (status === exitStatus.ok && value !== present) terminal.print([blank, { text: cureText.restart({ profile }) }]);
    return status;
  });
}

async function apply(invocation: Invocation, trouble: Trouble, cure: Cure): Promise<number> {
  const { profile } = trouble.member;
  switch (cure.kind) {
    case "repair":
      return repair(invocation, [trouble]);
    case "summariser": {
      let status = await switchModel(invocation, profile, "summariser");
      // The logs still tell of the old summariser, and left to them the plan would rotate. An action reaches one room.
      for (const member of trouble.members) {
        if (status === exitStatus.ok)
          status = await repair(invocation, [{ ...trouble, members: [member] }], "compress");
      }
      return status;
    }
    case "model":
      return switchModel(invocation, profile, cure.role);
    case "address":
      return correctAddress(invocation, trouble.member);
    case "setting":
      return changeSetting(invocation, profile, cure);
    case "signIn":
    case "otherProvider":
      return signIn(invocation, profile);
    case "probe":
      return probeCommand(invocation, profile);
  }
}

function labelOf(cure: Cure, { member }: Trouble): Message {
  if (cure.kind === "setting") return cureText[cure.name]();
  if (cure.kind === "model") return cureText[cure.role]();
  if (cure.kind === "summariser") return cureText.newSummariser();
  if (cure.kind !== "repair") return cureText[cure.kind]();
  return member.repair ? cureText.repair({ action: actionText[member.repair]() }) : cureText.experiment();
}

function complaintOf({ member }: Trouble): Message {
  return (member.colour === "green" && failedSummary(member)?.text) || member.summary;
}

function pickTroubles({ terminal }: Invocation, troubles: Trouble[]): Promise<Trouble[]> {
  const repairable = troubles.filter(({ cures }) => cures[0]?.kind === "repair");
  const choices: Choice<Trouble[]>[] = troubles.map((trouble) => ({
    value: [trouble],
    label: reportText.advice({ profile: trouble.member.profile, step: complaintOf(trouble) }),
  }));
  const names = [...new Set(repairable.map(({ member }) => member.profile))].join(", ");
  const together = repairable.length > 1 ? [{ value: repairable, label: menuText.repairAll({ names }) }] : [];
  return askOrGoBack(terminal, menuText.askBot(), [...together, ...choices]);
}

/** Asks which Bot and which cure, and carries it out. A run that was cut off comes first. */
export async function fix(invocation: Invocation, checked: Checked): Promise<void> {
  const { terminal, isDemo } = invocation;
  if (checked.unfinished || checked.inProgress) return void (await repairCommand(invocation));
  const troubles = troublesIn(checked);
  if (troubles.length === 0) {
    const text = checked.needsAttention ? menuText.onlyFindings() : menuText.noTrouble();
    return terminal.print([...adviceLines(membersIn(checked.report)), { text }]);
  }
  const chosen = troubles.length > 1 ? await pickTroubles(invocation, troubles) : troubles;
  const [trouble] = chosen;
  if (!trouble || chosen.length > 1) return void (await repair(invocation, chosen));
  terminal.print(troubleLines(trouble.member));
  if (trouble.cures.length === 0) return terminal.print([{ text: cureText.onlyAdvice() }]);
  const choices = trouble.cures.map((cure) => ({ value: cure, label: labelOf(cure, trouble) }));
  const cure = await askOrGoBack(terminal, cureText.ask({ profile: trouble.member.profile }), choices);
  if (isDemo && cure.kind !== "repair") return terminal.print([{ text: menuText.notInDemo() }]);
  await apply(invocation, trouble, cure);
}
