import type { Messaging } from "../../hermes/messaging/messaging-chats.ts";
import { messagingText } from "../../text/catalog.ts";
import type { Judgement } from "../judgement.ts";
import type { Member } from "../member.ts";
import { valuesOf } from "./platform-down.ts";

/** The gateway may be building the agent, or compressing, before a turn shows. */
const turnStartMs = 120_000;

export function owedReply({ delivery, arrival }: Messaging): Messaging["delivery"] {
  // A later reply may have been streamed, which leaves no record of its own.
  const isOvertaken = arrival?.stage === "ready" && arrival.at > (delivery?.at ?? 0) + 1000;
  return delivery?.state === "delivered" || isOvertaken ? null : delivery;
}

/** The messaging side of `delivery_gap`: the Bot answered, and the platform never took the reply. */
export function unsentReply({ chat, facts, exchange, replied, now, thresholds }: Member): Judgement | null {
  if (!chat?.messaging) return null;
  const { arrival } = chat.messaging;
  const values = valuesOf(chat.messaging);
  const gap = { verdict: "delivery_gap", nextStep: messagingText.unsentNext(values) } as const;
  const excerpt = facts?.unseenAnswer ?? undefined;
  const owed = owedReply(chat.messaging);
  if (owed?.state === "failed") {
    const summary = messagingText.unsent(values);
    return { ...gap, summary, excerpt, evidence: owed.evidence, at: owed.at };
  }
  const isHeld = replied && exchange && arrival?.stage === "inbound" && exchange.lastAt > arrival.at;
  const waiting = owed ?? (isHeld ? { at: exchange.lastAt, evidence: arrival.evidence } : null);
  if (!waiting) return null;
  const { at, evidence } = waiting;
  return now - at > thresholds.delivery_seconds * 1000
    ? { ...gap, summary: messagingText.stuck(values), excerpt, evidence, at }
    : {
        verdict: "unverified",
        summary: messagingText.sending(values),
        nextStep: messagingText.checkSoon(),
        evidence,
        at,
      };
}

/** A message came in from the platform, and the Bot's latest turn is older than it. */
export function droppedMessage({ chat, conversation, history, state, now }: Member): Judgement | null {
  if (!chat?.messaging) return null;
  const { arrival, link } = chat.messaging;
  const values = valuesOf(chat.messaging);
  if (!arrival) {
    if (conversation || !link.gateway || link.gateway.life !== "alive" || link.fault) return null;
    if (link.entry?.state !== "connected" || link.entry.leftOver) return null;
    const { evidence, at } = link.gateway;
    return {
      verdict: "unverified",
      summary: messagingText.noChatYet(values),
      nextStep: messagingText.writeOrRestart(values),
      evidence,
      at,
    };
  }
  const turn = history.at(-1);
  // A message that the adapter kept may have been an answer to the running turn's question.
  const loggedAt = (arrival.stage === "received" ? turn?.lastAt : turn?.at) ?? 0;
  const storedAt = state?.exchange?.lastAt ?? 0;
  const renewedAt = (state?.row.started_at ?? 0) * 1000 - turnStartMs;
  if (Math.max(loggedAt, renewedAt) >= arrival.at || (storedAt >= arrival.at && (!turn || arrival.stage !== "ready")))
    return null;
  if (arrival.stage === "ready" && !arrival.unserved) return null;
  const found = { evidence: arrival.evidence, at: arrival.at, excerpt: arrival.error ?? undefined };
  if (arrival.stage === "refused") {
    const advice = { summary: messagingText.notAllowed(values), nextStep: messagingText.notAllowedNext(values) };
    return { ...found, ...advice, verdict: "no_reply" };
  }
  const isBusy = arrival.stage === "received" && turn && !turn.closed;
  if (isBusy) return null;
  return now - arrival.at < turnStartMs && arrival.stage !== "ready" && !arrival.error
    ? {
        ...found,
        verdict: "unverified",
        summary: messagingText.justArrived(values),
        nextStep: messagingText.checkSoon(),
      }
    : {
        ...found,
        verdict: "no_reply",
        summary: messagingText.noTurn(values),
        nextStep: messagingText.noTurnNext(values),
      };
}
