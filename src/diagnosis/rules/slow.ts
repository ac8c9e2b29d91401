import { causeText } from "../../text/catalog.ts";
import { type Judgement, routeName, setting, whose } from "../judgement.ts";
import type { Member } from "../member.ts";
import { longWait, type Wait } from "../turn-time.ts";

function explain(member: Member, wait: Wait): Pick<Judgement, "summary" | "nextStep" | "settings"> {
  const route = routeName(member.turn?.lastCall?.route ?? member.config?.primary);
  const values = { ...whose(member), route, seconds: Math.round(wait.seconds), tool: wait.tool ?? "?" };
  switch (wait.on) {
    case "provider":
      return {
        summary: wait.unfinished ? causeText.stillWaiting(values) : causeText.slowModel(values),
        nextStep: causeText.fasterModel(values),
        settings: [setting(member, "agent.reasoning_effort", "low")],
      };
    case "retries":
      return {
        summary: causeText.slowRetries(values),
        nextStep: causeText.fewerRetries(values),
        settings: [setting(member, "agent.api_max_retries", 1), setting(member, "fallback_providers")],
      };
    case "compression":
      return {
        summary: causeText.slowSummary(values),
        nextStep: causeText.fasterSummary(values),
        settings: [setting(member, "auxiliary.compression.model")],
      };
    case "tools":
      return {
        summary: wait.tool ? causeText.slowTool(values) : causeText.slowTools(values),
        nextStep: causeText.checkApproval(values),
        settings: [setting(member, "terminal.timeout")],
      };
    case "queue":
      return {
        summary: causeText.slowStart(values),
        nextStep: causeText.lighterStart(values),
        settings: [setting(member, "memory.provider"), setting(member, "mcp_servers")],
      };
  }
}

export function slow(member: Member): Judgement | null {
  const wait = longWait(member);
  // A turn that failed is not merely slow.
  if (!wait || (member.fault && !member.replied)) return null;
  return { verdict: "slow", ...explain(member, wait), evidence: wait.evidence, at: wait.at };
}
