import { chatLabel } from "../diagnosis/chat-label.ts";
import { detailLines } from "../diagnosis/details.ts";
import type { ChatReport, MemberReport, Report } from "../diagnosis/report.ts";
import type { Finding } from "../hermes/finding.ts";
import { dashboardText, reportText } from "../text/catalog.ts";
import type { Language } from "../text/language.ts";
import { measurementsOf } from "./measurements.ts";
import { gravity } from "./overview.ts";
import type { PreviewRepair } from "./repair-preview.ts";
import type { Card, Note, Section } from "./view.ts";

function cardOf(member: MemberReport | ChatReport, repair: Card["repair"], language: Language): Card {
  const note = ({ text, evidence, excerpt }: Omit<Finding, "code">): Note => ({
    text: text.in(language),
    evidence,
    excerpt: excerpt ?? null,
  });
  const unrecognised = member.unrecognised.records.map(({ text, evidence }) =>
    note({ text: reportText.notUnderstood(), evidence, excerpt: text }),
  );
  return {
    key: "id" in member ? member.id : member.profile,
    name: "id" in member ? `${member.profile} · ${chatLabel(member)}` : member.profile,
    colour: member.colour,
    summary: member.summary.in(language),
    answer: (member.verdict === "delivery_gap" && member.findings[0]?.excerpt) || null,
    nextStep: member.nextStep.in(language),
    ...measurementsOf(member, language),
    repair,
    notes: [...member.findings.map(note), ...unrecognised],
    details: [dashboardText.verdict({ code: member.verdict }), ...detailLines(member)].map((line) => line.in(language)),
  };
}

/** The rooms and then the direct chats. The gravest room comes first, as does the gravest Bot within each. */
export async function sectionsOf(report: Report, preview: PreviewRepair, language: Language): Promise<Section[]> {
  const cards = (members: MemberReport[], room?: string): Promise<Card[]> =>
    Promise.all(
      members
        .toSorted((a, b) => gravity([a]) - gravity([b]))
        .map(async (member) => cardOf(member, await preview(member, room), language)),
    );
  const sections: Section[] = [];
  for (const { id, name, findings, members } of report.rooms.toSorted(
    (a, b) => gravity(a.members) - gravity(b.members),
  )) {
    sections.push({
      key: `room:${id}`,
      name,
      caption: dashboardText.groupChat().in(language),
      warnings: findings.map(({ text }) => text.in(language)),
      cards: await cards(members, id),
    });
  }
  if (report.chats.length === 0) return sections;
  const [name, caption] = [reportText.chats().in(language), dashboardText.directCaption().in(language)];
  return [...sections, { key: "chats", name, caption, warnings: [], cards: await cards(report.chats) }];
}
