import manifest from "../../package.json" with { type: "json" };
import { detailLines } from "../diagnosis/details.ts";
import type { ChatReport, MemberReport, Report, Verdict } from "../diagnosis/report.ts";
import type { Finding } from "../hermes/finding.ts";
import { findLauncher } from "../hermes/gateway/launcher.ts";
import type { Home } from "../hermes/home.ts";
import { secretValues } from "../hermes/secrets.ts";
import { hermesVersion } from "../hermes/version.ts";
import { maskSecrets } from "../system/redact.ts";
import { markdownText, reportText, verdictText } from "../text/catalog.ts";
import type { Language } from "../text/language.ts";
import type { Message } from "../text/message.ts";

/** Any user's folder, on any of the three systems. */
const userFolder = /(?:[A-Z]:)?[\\/](?:Users|home)[\\/][^\\/]+/gi;

export const hermesIssues = "https://github.com/NousResearch/hermes-agent/issues";

/** The excerpt of these is an error. That of any other verdict may be what someone said. */
const withError: Verdict[] = [
  "auth_failed",
  "quota_exhausted",
  "model_unavailable",
  "config_error",
  "rate_limited",
  "provider_unstable",
  "request_refused",
  "history_rejected",
  "context_overflow",
  "on_fallback",
];

function errorOf({ verdict, summary, findings: [cause] }: MemberReport): string | undefined {
  const isUnknownError = [verdictText.unknownError(), verdictText.rejectedOnce()].some(
    (text) => text.toJSON() === summary.toJSON(),
  );
  return withError.includes(verdict) || isUnknownError ? cause?.excerpt : undefined;
}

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

/** A report to paste into a public bug report: no secrets, no chat text, no log text but the provider's error, and no user names in paths. */
export function markdownReport(report: Report, home: Home, language: Language, hermes?: string): string {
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
    ...[errorOf(one) ?? []].flat().map((error) => say(markdownText.error({ error }))),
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
  const versions = {
    hermes: hermesVersion(home, findLauncher(home, hermes)) ?? markdownText.unknownVersion(),
    own: manifest.version,
    node: process.versions.node,
  };
  const heading = [
    `# ${say(markdownText.title())}`,
    say(markdownText.versions(versions)),
    say(markdownText.privacy({ system: home.platform.system })),
    say(markdownText.commands()),
    `${say(markdownText.whereToPost())} <${hermesIssues}>`,
  ];
  return `${[...heading, ...(body.length > 0 ? body : [say(markdownText.empty())])].filter(Boolean).join("\n\n")}\n`;
}
