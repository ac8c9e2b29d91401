import { ofKind } from "../../hermes/logs/events.ts";
import { endsInReply } from "../../hermes/store/exchange.ts";
import { causeText, nextStepText, verdictText } from "../../text/catalog.ts";
import { citing, type Judgement, setting, whose } from "../judgement.ts";
import { loopOf } from "../loop-figures.ts";
import type { Member } from "../member.ts";

const shownLength = 400;
/** Hermes gives up on the third call in a row to a tool that it does not have. Older builds do not log that. */
const unknownToolTries = 3;
const verdict = "agent_loop";

export function agentLoop(member: Member): Judgement | null {
  const { turn, exchange, thresholds, fault, replied } = member;
  const loop = loopOf(member);
  const stopped = /^(?:max_iterations_reached|budget_exhausted|guardrail_halt|error_near_max_iterations)/.test(
    turn?.endReason ?? "",
  );
  // A turn that found its own way to an answer is not stuck, however it got there.
  const hasReply = endsInReply(exchange);
  if (!loop || (!stopped && hasReply && (!turn || turn.outcome === "answered" || turn.outcome === "open"))) return null;
  const evidence = (stopped ? turn : (exchange ?? turn))?.evidence ?? "";
  const changeModel = { nextStep: causeText.otherModel(member), settings: [setting(member, "model.default")] };
  if (fault?.verdict === verdict && !replied)
    return { verdict, summary: causeText.repeatsItself(), ...changeModel, ...citing(fault) };
  if (exchange?.unknownTool && loop.steps >= unknownToolTries) {
    return { verdict, summary: causeText.unknownTool({ tool: exchange.unknownTool }), ...changeModel, evidence };
  }
  const stopIt = {
    nextStep: nextStepText.stopLoop(whose(member)),
    settings: [setting(member, "tool_loop_guardrails.hard_stop_enabled", true)],
  };
  if (loop.repeatedCalls && loop.repeatedCalls.count >= thresholds.repeated_calls) {
    const excerpt = Object.values(exchange?.repeated ?? {})
      .map((text) => text.slice(0, shownLength))
      .join("\n");
    return { verdict, summary: verdictText.loopRepeats(loop.repeatedCalls), ...stopIt, evidence, excerpt };
  }
  const excerpt = ofKind(turn?.events ?? [], "toolFault").at(-1)?.text;
  if (loop.timeouts >= thresholds.tool_timeouts) {
    const advice = { nextStep: nextStepText.slowTool(whose(member)), settings: [setting(member, "terminal.timeout")] };
    return { verdict, summary: verdictText.loopTimeouts({ count: loop.timeouts }), ...advice, evidence, excerpt };
  }
  const failing = loop.toolFailures.find(
    ({ count }) => count >= Math.max(2 * thresholds.repeated_calls, 0.8 * loop.steps),
  );
  if (failing) return { verdict, summary: causeText.keepsFailing(failing), ...stopIt, evidence, excerpt };
  const advice = { nextStep: nextStepText.smallerTask(whose(member)), settings: [setting(member, "agent.max_turns")] };
  return stopped ? { verdict, summary: verdictText.loopLimit(), ...advice, evidence } : null;
}
