import { verdictText } from "../text/catalog.ts";
import type { Message } from "../text/message.ts";
import type { Member } from "./member.ts";
import type { RepairAction, SettingAdvice, Verdict } from "./report.ts";
import type { RouteLike } from "./same-route.ts";
import type { Fault } from "./turn-reading.ts";

/** What one rule makes of a member. */
export interface Judgement {
  verdict: Verdict;
  summary: Message;
  nextStep: Message;
  evidence: string;
  excerpt?: string;
  repair?: RepairAction;
  /** Only a test can tell the conversation from the setup. `repeated`: the fault came turn after turn. */
  experiment?: { repeated: boolean };
  /** When the evidence happened. Left out, it is the member's last sign of life. */
  at?: number;
  settings?: SettingAdvice[];
}

/** Null where the rule has nothing to say. */
export type Rule = (member: Member) => Judgement | null;

export function citing(fault: Pick<Fault, "evidence" | "text">): Pick<Judgement, "evidence" | "excerpt"> {
  return { evidence: fault.evidence, excerpt: fault.text || undefined };
}

/** What advice needs to name a Bot's own command and file. */
export function whose({ profile, files }: Pick<Member, "profile" | "files">): { profile: string; file: string } {
  return { profile, file: files?.configName ?? "config.yaml" };
}

export function setting(
  { profile }: Member,
  path: string,
  suggested: SettingAdvice["suggested"] = null,
): SettingAdvice {
  return { profile, path: path.split("."), suggested };
}

export function routeName(route: RouteLike | null | undefined): string | Message {
  if (!route?.model) return verdictText.itsModel();
  return route.provider ? `${route.model} (${route.provider})` : route.model;
}
