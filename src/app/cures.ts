import { type MemberReport, membersIn, type Report, type SettingAdvice, type Verdict } from "../diagnosis/report.ts";
import type { Survey } from "../diagnosis/survey.ts";
import { type ProfileFiles, readProfileFiles } from "../hermes/config/profile-files.ts";
import type { RouteRole } from "../hermes/config/route-roles.ts";
import type { Finding } from "../hermes/finding.ts";
import { profileNamed } from "../hermes/home.ts";
import { dataAt } from "../system/data-path.ts";

/** The settings that take a plain value, each with the name of its message. */
const plainSettings = {
  "model.context_length": "window",
  "model.ollama_num_ctx": "serverWindow",
  "model.max_tokens": "outputCap",
  "agent.reasoning_effort": "effort",
  "agent.api_max_retries": "retries",
  "agent.max_turns": "steps",
  "terminal.timeout": "timeout",
  "tool_loop_guardrails.hard_stop_enabled": "loopGuard",
  "tool_output.max_bytes": "toolOutput",
  file_read_max_chars: "fileOutput",
  "compression.enabled": "compression",
  "compression.threshold_tokens": "threshold",
} as const;

export interface SettingCure extends Omit<SettingAdvice, "profile"> {
  kind: "setting";
  name: (typeof plainSettings)[keyof typeof plainSettings];
  /** The number that config.yaml has now. */
  present: number | null;
}

export type Cure =
  | SettingCure
  | { kind: "model"; role: RouteRole }
  /** `summariser` is a new summariser and then a compression, in place of a rotation. */
  | { kind: "repair" | "summariser" | "address" | "signIn" | "otherProvider" | "probe" };

/** One fault of one Bot, however many rooms and chats show it. */
export interface Trouble {
  /** The first of `members`, which speaks for them. */
  member: MemberReport;
  members: MemberReport[];
  /** The smallest first. There may be none, and then the member's next step is all there is. */
  cures: Cure[];
}

const model = (role: RouteRole): Cure => ({ kind: "model", role });

const routeSettings: Record<string, Cure> = {
  "model.default": model("primary"),
  "model.base_url": { kind: "address" },
  fallback_providers: model("fallback"),
  "auxiliary.compression.model": model("summariser"),
};

const byVerdict: Partial<Record<Verdict, Cure[]>> = {
  auth_failed: [{ kind: "signIn" }, { kind: "probe" }],
  quota_exhausted: [model("primary"), { kind: "otherProvider" }, model("fallback"), { kind: "probe" }],
  model_unavailable: [model("primary"), { kind: "address" }, { kind: "otherProvider" }],
  config_error: [model("primary"), { kind: "address" }, { kind: "otherProvider" }, { kind: "probe" }],
  on_fallback: [{ kind: "probe" }, model("primary"), { kind: "address" }],
  provider_unstable: [{ kind: "probe" }, { kind: "address" }, model("fallback"), model("primary")],
  rate_limited: [model("fallback"), model("primary")],
  request_refused: [model("primary")],
  slow: [model("primary")],
  unverified: [{ kind: "probe" }],
};

const fallbackFindings = ["fallback_too_small", "fallback_same_provider", "fallback_failed", "fallback_dropped"];

function settingCure({ settings, traits }: ProfileFiles, { path, suggested }: SettingAdvice): Cure[] {
  const key = path.join(".");
  const name = (plainSettings as Record<string, SettingCure["name"]>)[key];
  if (!name) return [routeSettings[key] ?? []].flat();
  const isIgnored =
    (name === "outputCap" && !traits.readsMaxTokens) || (name === "threshold" && !traits.readsThresholdTokens);
  const value = dataAt(settings, path);
  if (isIgnored || (suggested !== null && value === suggested)) return [];
  return [{ kind: "setting", name, path, suggested, present: typeof value === "number" ? value : null }];
}

export function curesFor({ home }: Survey, member: MemberReport): Cure[] {
  const { verdict, repair, experiment, settings, findings } = member;
  const repairs: Cure[] = repair || experiment ? [{ kind: "repair" }] : [];
  const profile = profileNamed(home, member.profile);
  const files = profile && readProfileFiles(profile);
  // Nothing may write over a config.yaml that cannot be read.
  if (!files || files.problem) return repairs;
  const has = (...codes: string[]): boolean => findings.some(({ code }) => codes.includes(code));
  const needsSummariser = has("summarizer_down") && (verdict === "context_overflow" || verdict === "context_high");
  const cures: Cure[] = [
    ...(needsSummariser ? [{ kind: "summariser" } as const] : []),
    ...repairs,
    ...(verdict === "auth_failed" ? [{ kind: "signIn" } as const] : []),
    ...settings.flatMap((advice) => settingCure(files, advice)),
    ...(byVerdict[verdict] ?? []),
    ...(has(...fallbackFindings) ? [model("fallback")] : []),
    ...(has("summarizer_down") ? [model("summariser")] : []),
  ].filter((cure) => !(needsSummariser && "role" in cure && cure.role === "summariser"));
  return [...new Map(cures.map((cure) => [JSON.stringify(cure), cure])).values()];
}

/** A Bot can answer well and still lose what was said each time it is compressed. */
export const failedSummary = ({ findings }: MemberReport): Finding | undefined =>
  findings.find(({ code }) => code === "summarizer_down");

const gravestFirst = ["red", "yellow", "purple"];

/** What is wrong in the survey, gravest first, and what could cure each. Reads files only. */
export function troublesIn(survey: Survey): Trouble[] {
  const groups = new Map<string, [MemberReport, ...MemberReport[]]>();
  const troubled = gravestFirst.flatMap((colour) => membersIn(survey.report).filter((one) => one.colour === colour));
  const curable = membersIn(survey.report).filter((one) => one.repair || failedSummary(one));
  for (const member of new Set([...troubled, ...curable])) {
    const key = JSON.stringify([member.profile, member.verdict, member.repair, member.settings]);
    if (!groups.get(key)?.push(member)) groups.set(key, [member]);
  }
  return Array.from(groups.values(), (members) => ({
    member: members[0],
    members,
    cures: curesFor(survey, members[0]),
  }));
}

/** The same survey, with only the members that still have one of these troubles, which an older survey found. */
export function stillTroubled(survey: Survey, earlier: Trouble[]): Survey {
  const membersOf = (troubles: Trouble[]): MemberReport[] => troubles.flatMap(({ members }) => members);
  const wasChosen = ({ profile, sessionId }: MemberReport): boolean =>
    membersOf(earlier).some((one) => one.profile === profile && one.sessionId === sessionId);
  const chosen = new Set(membersOf(troublesIn(survey)).filter(wasChosen));
  const rooms = survey.report.rooms
    .map((room) => ({ ...room, members: room.members.filter((member) => chosen.has(member)) }))
    .filter(({ members }) => members.length > 0);
  const report: Report = { ...survey.report, rooms, chats: survey.report.chats.filter((chat) => chosen.has(chat)) };
  return { ...survey, report };
}
