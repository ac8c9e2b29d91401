import { detailLines } from "../diagnosis/details.ts";
import type { ChatReport, MemberReport, Report } from "../diagnosis/report.ts";
import type { Finding } from "../hermes/finding.ts";
import type { Home } from "../hermes/home.ts";
import { secretValues } from "../hermes/secrets.ts";
import { maskSecrets } from "../system/redact.ts";
import { markdownText, reportText } from "../text/catalog.ts";
import type { Language } from "../text/language.ts";
import type { Message } from "../text/message.ts";

/** Any user's folder, on any of the three systems. */
const userFolder = /(?:[A-Z]:)?[\\/](?:Users|home)[\\/][^\\/]+/gi;

function withoutUserNames(text: string, home: Home): string {
  const folders = [
    [home.root, "$HERMES_HOME"],
    [home.desktopData, "$DESKTOP_DATA"],
    [home.platform.userHome, "~"],
  ] as const;
  const known = folders.reduce<string>(
    (result, [folder, name]) => (folder && folder.length > 1 ? result.split(folder).join(name) : result),
    text,
  );
  return known.replace(userFolder, "~");
}

/** Inside a code span nothing is markup, a link or a mention. The fence is longer than any run of backticks within. */
function codeSpan(text: string): string {
  const oneLine = text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, " ");
  const fence = "`".repeat(Math.max(0, ...(oneLine.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return /^[` ]|[` ]$|^$/.test(oneLine) ? `${fence} ${oneLine} ${fence}` : `${fence}${oneLine}${fence}`;
}

/** A report to paste into a public bug report: no secrets, no chat or log text, and no user names in paths. */
export function markdownReport(report: Report, home: Home, language: Language): string {
  const secrets = secretValues(home);
  const clean = (text: string): string => withoutUserNames(maskSecrets(text, secrets), home);
  const quote = (text: string): string => codeSpan(clean(text));
  const say = (message: Message): string => {
    const values: string[] = [];
    const wording = message.shareable(language, (value) => `\0${values.push(value) - 1}\0`);
    const fill = (part: string, form: (text: string) => string): string =>
      part.replace(/\0(\d+)\0/g, (_, index: string) => form(values[Number(index)] ?? ""));
    // Our own wording puts some values between backticks already.
    return wording
      .split("`")
      .map((part, index) => (index % 2 === 1 ? codeSpan(fill(part, clean)) : fill(part, quote)))
      .join("");
  };
  const finding = ({ code, text, evidence }: Finding): string => `- **${code}**: ${say(text)} (${quote(evidence)})`;
  const member = (one: MemberReport | ChatReport): string[] => [
    // A chat's name and id can be a person's name and telephone number.
    `### ${quote(one.profile)}: ${one.verdict} (${one.colour})${"platform" in one ? `, ${quote(one.platform)}` : ""}`,
    say(markdownText.nextStep({ step: one.nextStep })),
    [...one.findings.map(finding), ...detailLines(one).map((line) => `- ${say(line)}`)].join("\n"),
  ];
  const section = (title: Message, blocks: string[]): string[] =>
    blocks.some(Boolean) ? [`## ${say(title)}`, ...blocks] : [];
  const body = [
    ...report.rooms.flatMap((room) =>
      section(markdownText.room(room), [room.findings.map(finding).join("\n"), ...room.members.flatMap(member)]),
    ),
    ...section(reportText.chats(), report.chats.flatMap(member)),
    ...section(reportText.other(), [report.findings.map(finding).join("\n")]),
  ];
  const heading = [`# ${say(markdownText.title())}`, say(markdownText.privacy({ system: home.platform.system }))];
  return `${[...heading, ...(body.length > 0 ? body : [say(markdownText.empty())])].filter(Boolean).join("\n\n")}\n`;
}
