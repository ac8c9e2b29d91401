import type { Finding } from "../hermes/finding.ts";
import { faultsIn, ofKind } from "../hermes/logs/events.ts";
import { findingText } from "../text/catalog.ts";
import { citing, whose } from "./judgement.ts";
import type { Member } from "./member.ts";

/** Hermes itself gives up on compressing after this many tries that freed too little. */
const futileTries = 2;

export function summarizerDown(member: Member): Finding | null {
  const { facts, state, history, now } = member;
  const finding = { code: "summarizer_down", text: findingText.summarizerDown(whose(member)) };
  const events = [...history.flatMap((turn) => turn.events), ...(facts?.log.between ?? [])].sort((a, b) => a.at - b.at);
  const attempts = ofKind(events, "compressing", "summaryFault", "summaryStall", "compressed");
  const fault = attempts.findLast(({ kind }) => kind.startsWith("summary"));
  // `done` follows a failed summary too, when Hermes drops the messages anyway; only a later, whole attempt clears it.
  const later = fault ? attempts.slice(attempts.indexOf(fault)).map(({ kind }) => kind) : [];
  const recovered = later.includes("compressing") && later.lastIndexOf("compressed") > later.indexOf("compressing");
  if (fault && !recovered) return { ...finding, ...citing(fault) };
  if (!state) return null;
  const { compression_failure_error: error, compression_failure_cooldown_until: until } = state.row;
  const recorded = (until ?? 0) * 1000 > now || (error && !recovered) || state.row.compression_fallback_streak > 0;
  return recorded ? { ...finding, evidence: state.evidence, excerpt: error ?? undefined } : null;
}

function thrash({ state, turns, turn, fault }: Member): Finding | null {
  const finding = { code: "compression_ineffective", text: findingText.compressionIneffective() };
  if (state && (state.row.compression_ineffective_count ?? 0) >= futileTries)
    return { ...finding, evidence: state.evidence };
  const recent = turns.slice(-futileTries - 1).flatMap(({ events }) => events);
  const lastTry = ofKind(recent, "compressed", "noProgress").at(-1);
  if (lastTry?.kind === "noProgress") return { ...finding, evidence: lastTry.evidence };
  const exhausted =
    turn?.endReason?.startsWith("context_compression_") ||
    faultsIn(turn?.events ?? []).some(({ text }) => /compression failed after|^413 payload/.test(text));
  if (turn && exhausted) return { ...finding, evidence: turn.evidence };
  // Hermes asked for a compression on turn after turn, and the size never fell.
  const asked = turns.slice(-futileTries - 1).map(({ events }) => ofKind(events, "pressure")[0]);
  const stuck = asked.length > futileTries && asked.every((event) => (event?.tokens ?? 0) >= (asked[0]?.tokens ?? 1));
  const trigger = ofKind(recent, "pressure").at(-1)?.trigger ?? Number.POSITIVE_INFINITY;
  const stillOver = (turn?.lastCall?.tokens ?? trigger) >= trigger;
  const again =
    ofKind(recent, "compressed").length >= futileTries && (fault?.verdict === "context_overflow" || trigger < Infinity);
  return turn && stillOver && (stuck || again) ? { ...finding, evidence: turn.evidence } : null;
}

/** Why compressing this session cannot be expected to help. Empty where it can. */
export function compressionObstacles(member: Member): Finding[] {
  return [summarizerDown(member), thrash(member)].filter((finding) => finding !== null);
}
