import { nextText, verdictText } from "../../text/catalog.ts";
import type { Judgement } from "../judgement.ts";
import { loopOf } from "../loop-figures.ts";
import type { Member } from "../member.ts";

export function agentLoop(member: Member): Judgement | null {
  const { turn, exchange, thresholds } = member;
  const loop = loopOf(member);
  const verdict = "agent_loop";
  const stopped = /^(?:max_iterations_reached|budget_exhausted|guardrail_halt|error_near_max_iterations)/.test(
    turn?.endReason ?? "",
  );
  // A turn that found its own way to an answer is not stuck, however it got there.
  if (!loop || (!stopped && (exchange?.ending === "answer" || exchange?.ending === "pass"))) return null;
  const evidence = (stopped ? turn : (exchange ?? turn))?.evidence ?? "";
  if (loop.repeatedCalls && loop.repeatedCalls.count >= thresholds.repeated_calls) {
    return { verdict, summary: verdictText.loopRepeats(loop.repeatedCalls), nextStep: nextText.stopLoop(), evidence };
  }
  if (loop.timeouts >= thresholds.tool_timeouts) {
    return {
      verdict,
      summary: verdictText.loopTimeouts({ count: loop.timeouts }),
      nextStep: nextText.slowTool(),
      evidence,
    };
  }
  return stopped ? { verdict, summary: verdictText.loopLimit(), nextStep: nextText.smallerTask(), evidence } : null;
}
