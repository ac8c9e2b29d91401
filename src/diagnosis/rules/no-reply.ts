import { type LogEvent, ofKind } from "../../hermes/logs/events.ts";
import { endsInReply } from "../../hermes/store/exchange.ts";
import { causeText } from "../../text/catalog.ts";
import type { Message } from "../../text/message.ts";
import { slackMs } from "../coverage.ts";
import { citing, type Judgement, whose } from "../judgement.ts";
import { type Member, stalled } from "../member.ts";
import { cameFromProvider, failsAlike, shapeOf } from "../repeated-fault.ts";
import { lastError, longWait, wasStopped } from "../turn-time.ts";
import { working } from "./working.ts";

function raisedSincePrompt({ turn, facts, exchange }: Member): LogEvent | undefined {
  const between = (facts?.log.between ?? []).filter(({ at }) => at >= (exchange?.at ?? turn?.at ?? 0) - slackMs);
  const events = [...(turn?.events ?? []), ...between];
  return ofKind(events, "traceback").at(-1) ?? ofKind(events, "crash").at(-1) ?? lastError(turn);
}

function isUnanswered(member: Member): boolean {
  const { turn, exchange, config, fault } = member;
  if (fault) return fault.verdict ? fault.verdict === "no_reply" : !cameFromProvider(member);
  if (turn && (turn.outcome === "failed" || turn.outcome === "other")) return true;
  if (!exchange || endsInReply(exchange)) return false;
  // A log of warnings only is silent about a turn that is going well.
  return Boolean(turn || exchange.ending) || !config?.quietLog || stalled(member);
}

function whatHappened({ turn, exchange, state }: Member, raised: boolean): Message {
  if (raised) return causeText.crashed();
  if (state?.cutOff) return causeText.died();
  const begun = turn?.outcome !== "answered" && (turn || exchange?.steps);
  return begun ? causeText.unfinished() : causeText.neverBegan();
}

export function noReply(member: Member): Judgement | null {
  const { turn, exchange, replied, fault, seat, activeAt } = member;
  if (replied || !isUnanswered(member) || working(member) || longWait(member)?.unfinished) return null;
  const evidence = exchange?.evidence ?? turn?.evidence ?? "";
  if (wasStopped(turn) || seat?.lastTurn?.status === "cancelled") {
    const byWatchdog = ofKind(turn?.events ?? [], "crash").length > 0;
    if (!byWatchdog)
      return {
        verdict: "no_reply",
        summary: causeText.stopped(),
        nextStep: causeText.askAfterStop(whose(member)),
        evidence,
        experiment: { repeated: false },
      };
  }
  const raised = raisedSincePrompt(member) ?? fault;
  const halfUpdated = /\b(?:Import|ModuleNotFound)Error\b/.test(raised?.text ?? "");
  return {
    verdict: "no_reply",
    summary: whatHappened(member, Boolean(raised)),
    nextStep: halfUpdated ? causeText.finishUpdate(whose(member)) : causeText.tryNewSession(whose(member)),
    ...(raised ? citing(raised) : { evidence }),
    at: raised?.at ?? activeAt,
    // A crash or a kill leaves a healthy session. Only the same error again and again can come from the history.
    experiment: { repeated: !halfUpdated && failsAlike(member, shapeOf) },
  };
}
