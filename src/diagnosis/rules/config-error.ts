import { minimumWindow } from "../../hermes/config/compression-trigger.ts";
import { faultsIn } from "../../hermes/logs/events.ts";
import { nextText, verdictText } from "../../text/catalog.ts";
import { citing, type Judgement } from "../judgement.ts";
import { configChangedSinceTurn, type Member } from "../member.ts";
import { statedSizes } from "../provider-fault.ts";

const verdict = "config_error";
/** Hermes' compression keeps this many messages as they are. */
const fewMessages = 20;

type Wording = Pick<Judgement, "summary" | "nextStep">;

function windowTooSmall(window: number): Wording {
  return {
    summary: verdictText.windowTooSmall({ window, minimum: minimumWindow }),
    nextStep: nextText.raiseWindow({ minimum: minimumWindow }),
  };
}

function capTooLarge(cap: number, window: number): Wording {
  return { summary: verdictText.outputCap({ cap, window }), nextStep: nextText.lowerOutputCap() };
}

/** An overflow that no shorter history would cure: the window is tiny, or the room kept for the reply fills it. */
export function overflowFromSettings({ fault, turn, config, context, thresholds, state }: Member): Judgement | null {
  if (fault?.verdict !== "context_overflow") return null;
  const stated = [...faultsIn(turn?.events ?? []), fault].map(({ text }) => statedSizes(text));
  const window = stated.find((sizes) => sizes.window)?.window ?? context.window ?? Number.POSITIVE_INFINITY;
  const cap = stated.find((sizes) => sizes.output)?.output ?? config?.maxOutputTokens ?? 0;
  const tokens = context.tokens ?? 0;
  const found = { verdict, ...citing(fault) } as const;
  if (window < minimumWindow) return { ...found, ...windowTooSmall(window) };
  if (cap >= window || (cap + tokens > window && tokens < window * thresholds.compress_at)) {
    return { ...found, ...capTooLarge(cap, window) };
  }
  // Our estimate misses the system prompt and pictures, so alone it clears only a session with few messages.
  const surelySmall = context.source !== "estimate" || (state?.sizes.length ?? 0) <= fewMessages;
  if (tokens >= thresholds.small_session_tokens || !surelySmall) return null;
  return { ...found, summary: verdictText.smallOverflow(), nextStep: nextText.checkLimits() };
}

export function configError(member: Member): Judgement | null {
  const { config, files, fault } = member;
  if (!config || !files) return null;
  const evidence = files.configName;
  if (config.problem)
    return { verdict, summary: verdictText.configUnreadable(), nextStep: config.problem.text, evidence };
  const overflow = overflowFromSettings(member);
  if (overflow) return overflow;
  const window = config.primary?.window;
  const provenInUse = member.replied && !member.turn?.onFallback && !configChangedSinceTurn(member);
  if (window && !provenInUse && window < minimumWindow) return { verdict, ...windowTooSmall(window), evidence };
  const cap = config.maxOutputTokens ?? 0;
  if (window && !provenInUse && cap >= window) return { verdict, ...capTooLarge(cap, window), evidence };
  if (fault?.verdict !== verdict) return null;
  return { verdict, summary: verdictText.settingRefused(), nextStep: nextText.fixSetting(), ...citing(fault) };
}
