import { chatLabel } from "../diagnosis/chat-label.ts";
import { detailLines } from "../diagnosis/details.ts";
import type { MemberReport, Report } from "../diagnosis/report.ts";
import { quotedVerdicts } from "../diagnosis/report.ts";
import type { Finding } from "../hermes/finding.ts";
import { actionText, causeText, dashboardText, nextStepText, pageText, reportText } from "../text/catalog.ts";
import { evidenceText } from "../text/evidence.ts";
import type { Message } from "../text/message.ts";
import { timeText } from "../text/units.ts";
import type { DashboardContext } from "./context.ts";
import { measurementsOf } from "./measurements.ts";
import { gravity } from "./overview.ts";
import { type PreviewRepair, repairCommand } from "./repair-preview.ts";
import { keyOf, type ShownMember, shownInChats, shownInRoom } from "./shown-members.ts";
import type { Card, Note, Section } from "./view.ts";

interface CardContext extends DashboardContext {
  preview: PreviewRepair;
  /** The share of a window from which a context is high. */
  highAt: number;
  /** Whether the wizard has a cure that the page has not. */
  wizardCures(member: MemberReport): boolean;
}

/** The advice names a `repair` of the whole home. On a card it must reach that card's member alone. */
function nextStepOf({ member, selection }: ShownMember, repair: Card["repair"], context: CardContext): string {
  const { language, allowsRepair, command } = context;
  if (allowsRepair && member.repair && repair?.command)
    return pageText.canRepair({ action: actionText[member.repair]() }).in(language);
  if (member.nextStep.toJSON() === nextStepText.sendAndCheck().toJSON()) return pageText.sendAndWatch().in(language);
  const [whole, own] = [command("repair"), repairCommand(selection, context)];
  const step =
    !member.repair && context.wizardCures(member) ? pageText.orInWizard({ step: member.nextStep }) : member.nextStep;
  return step.in(language).split(`\`${whole}\``).join(`\`${own}\``);
}

async function cardOf(shown: ShownMember, context: CardContext): Promise<Card> {
  const { key, member } = shown;
  const { language } = context;
  const say = (text: Message | string): string => (typeof text === "string" ? text : text.in(language));
  const note = ({ text, evidence, excerpt }: Omit<Finding, "code">): Note => ({
    text: text.in(language),
    evidence: say(evidenceText(evidence)),
    excerpt: excerpt ?? null,
  });
  const unrecognised = member.unrecognised.records.map(({ text, evidence }) =>
    note({ text: reportText.notUnderstood(), evidence, excerpt: text }),
  );
  const repair = await context.preview(shown);
  const measurements = measurementsOf(member, context.highAt, language);
  return {
    key,
    name: "id" in member ? `${member.profile} · ${chatLabel(member)}` : member.profile,
    colour: member.colour,
    isCalm: member.colour === "green" && measurements.cautions.length === 0,
    summary: member.summary.in(language),
    when: member.at ? causeText.when({ time: timeText(member.at) }).in(language) : null,
    answer: (quotedVerdicts.includes(member.verdict) && member.findings[0]?.excerpt) || null,
    nextStep: nextStepOf(shown, repair, context),
    ...measurements,
    repair,
    notes: [...member.findings.map(note), ...unrecognised],
    details: [dashboardText.verdict({ code: member.verdict }), ...detailLines(member)].map((line) => line.in(language)),
  };
}

/** The gravest section comes first, as does the gravest Bot within each. Among equals, rooms come before chats. */
export async function sectionsOf(report: Report, context: CardContext): Promise<Section[]> {
  const { language } = context;
  const cards = async (members: ShownMember[]): Promise<Card[]> =>
    (await Promise.all(members.map((shown) => cardOf(shown, context)))).sort((a, b) => gravity([a]) - gravity([b]));
  const sections: Section[] = [];
  for (const room of report.rooms) {
    sections.push({
      key: keyOf(room.id),
      name: room.name,
      caption: dashboardText.groupChat().in(language),
      warnings: room.findings.map(({ text }) => text.in(language)),
      cards: await cards(shownInRoom(room)),
    });
  }
  if (report.chats.length > 0) {
    const [name, caption] = [reportText.chats().in(language), dashboardText.directCaption().in(language)];
    sections.push({ key: "chats", name, caption, warnings: [], cards: await cards(shownInChats(report)) });
  }
  return sections.sort((a, b) => gravity(a.cards) - gravity(b.cards));
}
