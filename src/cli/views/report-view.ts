import type { Checked } from "../../app/check.ts";
import { chatLabel } from "../../diagnosis/chat-label.ts";
import { detailLines, timeLine } from "../../diagnosis/details.ts";
import {
  type ChatReport,
  type Colour,
  type MemberReport,
  membersIn,
  quotedVerdicts,
  type Report,
  type Route,
} from "../../diagnosis/report.ts";
import type { Finding } from "../../hermes/finding.ts";
import { causeText, messagingText, reportText, runProblemText } from "../../text/catalog.ts";
import { evidenceText } from "../../text/evidence.ts";
import type { Message } from "../../text/message.ts";
import { timeText } from "../../text/units.ts";
import { padTo, widthOf } from "../columns.ts";
import { blank, type Line, type Style, type Terminal, warning } from "../terminal.ts";

/** `brief` is the wizard's; `full` adds routes, findings and the verdict's evidence; `details` adds all the rest. */
export type Depth = "brief" | "full" | "details";

// A shape and a word for each colour, for those who cannot tell colours apart.
const marks: Record<Colour, { icon: string; style?: Style }> = {
  green: { icon: "●", style: "green" },
  yellow: { icon: "▲", style: "yellow" },
  purple: { icon: "◆", style: "magenta" },
  red: { icon: "■", style: "red" },
  // A terminal's own grey is too faint for a name.
  grey: { icon: "○" },
};

function findingLines({ text, evidence, excerpt }: Finding, depth: Depth, showText = true): Line[] {
  return [
    ...(showText ? [{ lead: "    • ", text }] : []),
    ...(excerpt
      ? excerpt
          .split("\n")
          .filter(Boolean)
          .map((line): Line => ({ lead: "      > ", text: line, style: "dim" }))
      : []),
    ...(depth === "brief" || (depth === "full" && showText)
      ? []
      : [
          {
            lead: showText ? "      " : "    ",
            text: reportText.evidence({ evidence: evidenceText(evidence) }),
            style: "dim",
          } as const,
        ]),
  ];
}

function routeLine({ route, context: { tokens, window } }: MemberReport): Message {
  const name = (each: Route | null): string => (each?.model ? `${each.model} (${each.provider ?? "?"})` : "-");
  const fill =
    tokens && window
      ? reportText.fill({ percent: Math.round((tokens / window) * 100), tokens, window })
      : (tokens ?? "-");
  return reportText.routes({
    config: name(route.config),
    session: name(route.session),
    runtime: name(route.runtime),
    fill,
  });
}

function chatLines(member: MemberReport | ChatReport, depth: Depth): Line[] {
  if (!("platform" in member)) return [];
  const label = chatLabel(member);
  return [{ lead: "    ", text: depth === "brief" ? label : messagingText.chatLine({ label, id: member.id }) }];
}

const notedInBrief = ["fallback_too_small", "config_unconfirmed", "summarizer_down"];

/** When it happened and, for a slow Bot, where the time went. */
function circumstances(member: MemberReport, depth: Depth): Line[] {
  const { at, colour, verdict } = member;
  const when = at && colour !== "green" ? causeText.when({ time: timeText(at) }) : null;
  const spent = verdict === "slow" && depth !== "details" ? timeLine(member) : null;
  return [when, spent].flatMap((text): Line[] => (text ? [{ lead: "    ", text, style: "dim" }] : []));
}

function memberLines(member: MemberReport, lead: string, depth: Depth): Line[] {
  const [cause, ...others] = member.findings;
  const headline: Line[] = [
    { lead, leadStyle: marks[member.colour].style, text: member.summary },
    ...chatLines(member, depth),
    ...circumstances(member, depth),
  ];
  const nextStep: Line[] = member.colour === "green" ? [] : [{ lead: "    → ", text: member.nextStep }];
  if (depth === "brief")
    return [
      ...headline,
      ...(cause && quotedVerdicts.includes(member.verdict) ? findingLines(cause, depth, false) : []),
      ...others.filter(({ code }) => notedInBrief.includes(code)).flatMap((one) => findingLines(one, depth)),
    ];
  const { count, records } = member.unrecognised;
  const technical =
    depth === "details"
      ? detailLines(member)
      : [routeLine(member), ...(count > 0 ? [reportText.unrecognised({ count })] : [])];
  return [
    ...headline,
    ...nextStep,
    ...(cause ? findingLines({ ...cause, evidence: `${member.verdict}; ${cause.evidence}` }, depth, false) : []),
    ...technical.map((text): Line => ({ lead: "    ", text, style: "dim" })),
    ...others.flatMap((finding) => findingLines(finding, depth)),
    ...(depth === "details"
      ? records.flatMap((record) =>
          findingLines({ ...record, code: "", text: reportText.notUnderstood(), excerpt: record.text }, depth),
        )
      : []),
  ];
}

export function reportLines(report: Report, terminal: Terminal, depth: Depth): Line[] {
  const everyone = membersIn(report);
  const word = ({ colour }: MemberReport): string => terminal.say(reportText[colour]());
  const wordWidth = Math.max(0, ...everyone.map((member) => widthOf(word(member))));
  const nameWidth = Math.min(20, Math.max(0, ...everyone.map(({ profile }) => widthOf(profile))));
  const lead = (member: MemberReport): string =>
    `${marks[member.colour].icon} ${padTo(member.profile, nameWidth)}  ${padTo(word(member), wordWidth)}  `;
  const section = (title: Message, findings: Finding[], members: MemberReport[]): Line[] =>
    findings.length + members.length === 0
      ? []
      : [
          blank,
          { text: title, style: "bold" },
          ...findings.flatMap((finding) => findingLines(finding, depth)),
          ...members.flatMap((member) => memberLines(member, lead(member), depth)),
        ];
  const lines = [
    ...report.rooms.flatMap((room) =>
      section(depth === "brief" ? reportText.room(room) : reportText.roomInFull(room), room.findings, room.members),
    ),
    ...section(reportText.chats(), [], report.chats),
    ...section(reportText.other(), report.findings, []),
  ];
  return lines.length > 0 ? lines : [blank, { text: reportText.empty() }];
}

/** A run that is in progress, or was cut off. */
export function activityLines({ unfinished, inProgress }: Checked): Line[] {
  const text = inProgress ? runProblemText.inProgress() : unfinished && runProblemText.unfinished({ id: unfinished });
  return text ? [warning(text)] : [];
}

/** All that bears on the choice of a cure. */
export function troubleLines({
  profile,
  colour,
  summary,
  nextStep,
  findings: [cause, ...others],
}: MemberReport): Line[] {
  return [
    blank,
    { lead: `${marks[colour].icon} ${profile}  `, leadStyle: marks[colour].style, text: summary },
    ...(cause ? findingLines(cause, "brief", false) : []),
    ...others.map(({ text }) => ({ lead: "    • ", text })),
    { lead: "    → ", text: nextStep },
  ];
}

/** What to do about the members that hermes-fix will not repair. */
export function adviceLines(members: MemberReport[]): Line[] {
  const advised = members.filter(({ colour }) => colour !== "green");
  const advice = advised.map(({ profile, nextStep }) => reportText.advice({ profile, step: nextStep }));
  // The chats of one gateway all need the same thing.
  const distinct = [...new Map(advice.map((text) => [text.in("en"), text])).values()];
  return distinct.flatMap((text, index) => [...(index === 0 ? [blank] : []), { lead: "→ ", text }]);
}
