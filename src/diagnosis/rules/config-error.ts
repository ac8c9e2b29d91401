import { minimumWindow } from "../../hermes/config/compression-trigger.ts";
import { faultsIn } from "../../hermes/logs/events.ts";
import { causeText, nextStepText, settingsText, verdictText } from "../../text/catalog.ts";
import { fillOf } from "../context.ts";
import { citing, type Judgement, setting, whose } from "../judgement.ts";
import { configChangedSinceTurn, type Member } from "../member.ts";
import { mentions, statedSizes, statusIn } from "../provider-fault.ts";
import { isLocal } from "../same-route.ts";

const verdict = "config_error";
/** Hermes' compression keeps this many messages as they are. */
const fewMessages = 20;

type Wording = Pick<Judgement, "summary" | "nextStep" | "settings">;

function windowTooSmall(member: Member, window: number): Wording {
  return {
    summary: verdictText.windowTooSmall({ window, minimum: minimumWindow }),
    nextStep: nextStepText.raiseWindow({ ...whose(member), minimum: minimumWindow }),
    settings: [setting(member, "model.context_length")],
  };
}

function capTooLarge(member: Member, cap: number, window: number): Wording {
  return {
    summary: verdictText.outputCap({ cap, window }),
    nextStep: nextStepText.lowerOutputCap(whose(member)),
    settings: [setting(member, "model.max_tokens", 8192)],
  };
}

/** The setting that the latest error is about, if it is about one. */
function refusedSetting(member: Member): Wording | null {
  const { fault, config, turn } = member;
  if (!fault || turn?.reasonCode === "truncated") return null;
  const { text } = fault;
  const aboutEffort =
    mentions(text, "reasoning") && (config?.reasoningEffortSet || turn?.reasonCode === "reasoning_mandatory");
  if (fault.verdict !== verdict && !(aboutEffort && !fault.verdict && !mentions(text, "field") && statusIn(text)))
    return null;
  if (mentions(text, "certificate") || turn?.reasonCode === "ssl_cert_verification") {
    return { summary: causeText.certificate(), nextStep: causeText.trustCertificate(whose(member)) };
  }
  if (mentions(text, "proxy") || statusIn(text) === 407) {
    return {
      summary: causeText.proxy(),
      nextStep: causeText.checkProxy(whose(member)),
      settings: [setting(member, "model.base_url")],
    };
  }
  const summary = verdictText.settingRefused();
  if (aboutEffort) {
    return {
      summary,
      nextStep: causeText.changeEffort(whose(member)),
      settings: [setting(member, "agent.reasoning_effort", "medium")],
    };
  }
  const settings = mentions(text, "outputCap") ? [setting(member, "model.max_tokens", 8192)] : [];
  return { summary, nextStep: nextStepText.fixSetting(whose(member)), settings };
}

/** An overflow that no shorter history would cure: the window is tiny, or the room kept for the reply fills it. */
export function overflowFromSettings(member: Member): Judgement | null {
  const { fault, turn, config, context, thresholds, state } = member;
  if (fault?.verdict !== "context_overflow") return null;
  const stated = [...faultsIn(turn?.events ?? []), fault].map(({ text }) => statedSizes(text));
  const window = stated.find((sizes) => sizes.window)?.window ?? context.window ?? Number.POSITIVE_INFINITY;
  const cap = stated.find((sizes) => sizes.output)?.output ?? config?.maxOutputTokens ?? 0;
  const tokens = context.tokens ?? 0;
  const found = { verdict, ...citing(fault) } as const;
  if (window < minimumWindow) return { ...found, ...windowTooSmall(member, window) };
  if (cap >= window || (cap + tokens > window && tokens < window * thresholds.compress_at)) {
    return { ...found, ...capTooLarge(member, cap, window) };
  }
  // A limit on bytes that earlier requests kept within is passed by something stored since, such as a picture.
  const byBytes = faultsIn(turn?.events ?? []).some(({ text }) => statusIn(text) === 413);
  const answeredAtThisSize = member.history.some(({ lastCall }) => (lastCall?.tokens ?? 0) >= Math.max(tokens, 1));
  if (byBytes && answeredAtThisSize) return null;
  // Our estimate misses the system prompt and pictures, so alone it clears only a session with few messages.
  const surelySmall = context.source !== "estimate" || (state?.sizes.length ?? 0) <= fewMessages;
  const settings = [setting(member, "model.context_length"), setting(member, "model.max_tokens")];
  // A hosted model that refuses early has a smaller window than we know, and compressing does help there.
  const unmeasured = !stated.some((sizes) => sizes.window || sizes.input) && statusIn(fault.text) !== 413;
  const roomy =
    context.window && fillOf(context) < thresholds.checkpoint_at && tokens < thresholds.large_session_tokens;
  if (isLocal(config?.primary) && unmeasured && roomy) {
    const summary = causeText.unexplainedOverflow({ tokens, window });
    return { ...found, summary, nextStep: causeText.checkServerWindow(whose(member)), settings };
  }
  if (tokens >= thresholds.small_session_tokens || !surelySmall) return null;
  return {
    ...found,
    summary: verdictText.smallOverflow(),
    nextStep: nextStepText.checkLimits(whose(member)),
    settings,
  };
}

export function configError(member: Member): Judgement | null {
  const { config, files, fault } = member;
  const gone = member.seat?.findings.find(({ code }) => code === "profile_missing");
  if (gone)
    return {
      verdict,
      summary: causeText.profileGone(),
      nextStep: causeText.restoreProfile(member),
      evidence: gone.evidence,
    };
  if (!config || !files) return null;
  const evidence = files.configName;
  if (config.problem)
    return { verdict, summary: verdictText.configUnreadable(), nextStep: config.problem.text, evidence };
  // With a key and no model Hermes may pick one itself, so a turn since the file was saved speaks for itself.
  if (!config.primary && (config.changedAt ?? 0) > member.activeAt)
    return { verdict, summary: settingsText.noModel(), nextStep: settingsText.chooseModel(whose(member)), evidence };
  const overflow = overflowFromSettings(member);
  if (overflow) return overflow;
  const window = config.primary?.window;
  const provenInUse = member.replied && !member.turn?.onFallback && !configChangedSinceTurn(member);
  if (window && !provenInUse && window < minimumWindow) return { verdict, ...windowTooSmall(member, window), evidence };
  const cap = config.maxOutputTokens ?? 0;
  if (window && !provenInUse && cap >= window) return { verdict, ...capTooLarge(member, cap, window), evidence };
  const refused = refusedSetting(member);
  return fault && refused && { verdict, ...refused, ...citing(fault) };
}
