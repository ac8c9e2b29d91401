import { minimumWindow } from "../../hermes/config/compression-trigger.ts";
import { ofKind } from "../../hermes/logs/events.ts";
import { causeText } from "../../text/catalog.ts";
import { fillOf } from "../context.ts";
import { citing, type Judgement, setting, whose } from "../judgement.ts";
import type { Member } from "../member.ts";

/** Hermes asks for a tool call again at least this often before it gives up, which it does not log. */
const cutCallTries = 4;
const nearlyFull = 0.9;

/** The latest reply ran into a length limit. A dropped stream is stored the same way, and has a fault of its own. */
export function cutOffReply({ turn, exchange, fault, replied }: Member): boolean {
  if (replied || (fault?.verdict && fault.verdict !== "config_error") || exchange?.unknownTool) return false;
  const last = turn?.events.slice(-cutCallTries) ?? [];
  return (
    exchange?.ending === "cut" || turn?.reasonCode === "truncated" || ofKind(last, "cutCall").length === cutCallTries
  );
}

export const cutOffByWindow = (member: Member): boolean => cutOffReply(member) && fillOf(member.context) >= nearlyFull;

/** A server that drops what does not fit reports the same count for every request: its window, a small power of two. */
function serverWindow({ turns, turn, state }: Member): number | null {
  const tokens = turn?.lastCall?.tokens ?? 0;
  const window = 2 ** Math.round(Math.log2(tokens));
  if (window < 2048 || window >= minimumWindow || Math.abs(window - tokens) > 4) return null;
  const before = ofKind(
    turns.flatMap(({ events }) => events),
    "call",
  ).at(-2);
  const stored = state?.sizes.reduce((sum, message) => sum + message.tokens, 0) ?? 0;
  // Hermes' own prompt and tools are larger than the smallest windows.
  return before?.tokens === tokens || stored > window || window <= 4096 ? window : null;
}

export function truncated(member: Member): Judgement | null {
  const { turn, exchange, fault } = member;
  const window = serverWindow(member);
  if (!window && (!cutOffReply(member) || cutOffByWindow(member))) return null;
  return {
    verdict: "config_error",
    summary: window ? causeText.serverWindow({ window }) : causeText.cutOff(),
    nextStep: causeText.raiseServerLimits({ ...whose(member), minimum: minimumWindow }),
    settings: [setting(member, "model.ollama_num_ctx", 65_536), setting(member, "model.max_tokens")],
    ...(fault ? citing(fault) : { evidence: turn?.lastCall?.evidence ?? exchange?.evidence ?? "" }),
  };
}
