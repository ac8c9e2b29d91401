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
  /** When the evidence happened. Left out, it is the member's last sign of life. */
  at?: number;
  settings?: SettingAdvice[];
}

/** Null where the rule has nothing to say. */
export type Rule = (member: Member) => Judgement | null;

export function citing(fault: Pick<Fault, "evidence" | "text">): Pick<Judgement, "evidence" | "excerpt"> {
  return { evidence: fault.evidence, excerpt: fault.text || undefined };
}

export function routeName(route: RouteLike | null | undefined): string | Message {
  if (!route?.model) return verdictText.itsModel();
  return route.provider ? `${route.model} (${route.provider})` : route.model;
}
