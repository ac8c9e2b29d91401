import type { GatewayState } from "../../hermes/messaging/gateway-state.ts";
import type { Link, Messaging } from "../../hermes/messaging/messaging-chats.ts";
import { platformName } from "../../hermes/messaging/platforms.ts";
import { messagingText } from "../../text/catalog.ts";
import type { Message } from "../../text/message.ts";
import type { Judgement } from "../judgement.ts";
import type { Member } from "../member.ts";

/** Why a connection fails: by Hermes' error code, else by the error's words. */
const causes = [
  ["conflict", /conflict|_lock$|^lock_/i, /\bconflict|already in use|another (?:WS|local|gateway)/i],
  [
    "rejected",
    /auth|credential|token|missing_account/i,
    /token.* (?:rejected|invalid)|(?:invalid|improper|revoked)[ _](?:token|auth|secret)|unauthorized|auth(?:entication)? (?:failed|error)|session expired|\b401\b/i,
  ],
  ["incomplete", /missing|install|intents/i, /not installed|No adapter|privileged intents/i],
] as const;

/** How long a gateway may take to start, or to come back from a restart. */
const startMs = 120_000;

interface Values {
  platform: string;
  hermes: string;
  setup: string;
}

/** What the sentences about a chat fill in. */
export function valuesOf({ platform, link: { commands } }: Messaging): Values {
  return { platform: platformName(platform), hermes: commands.gateway, setup: commands.profile };
}

function causeOf(code: string | null, error: string): (typeof causes)[number][0] | undefined {
  return (causes.find(([, byCode]) => byCode.test(code ?? "")) ??
    causes.find(([, , byWords]) => byWords.test(error)))?.[0];
}

function failing(
  values: Values,
  code: string | null,
  error: string,
): Pick<Judgement, "verdict" | "summary" | "nextStep" | "excerpt"> {
  const cause = causeOf(code, error) ?? "unreachable";
  return {
    verdict: "platform_down",
    summary: messagingText[cause](values),
    nextStep: messagingText[`${cause}Next`](values),
    excerpt: error || code || undefined,
  };
}

function notRunning(gateway: GatewayState, { entry }: Link, values: Values, now: number): Judgement {
  const { state, life, exitReason, restarting, at, evidence } = gateway;
  const down = (summary: Message, nextStep: Message = messagingText.start(values)): Judgement => ({
    verdict: "platform_down",
    summary,
    nextStep,
    excerpt: exitReason ?? undefined,
    evidence,
    at,
  });
  if (life === "silent") return down(messagingText.frozen(values), messagingText.restart(values));
  // Starting it again would only meet the same error.
  if (entry?.error && !entry.leftOver && (entry.state === "fatal" || state !== "stopped")) {
    return { ...failing(values, entry.code, entry.error), evidence, at: entry.at };
  }
  if (state === "startup_failed") return down(messagingText.startFailed(values), messagingText.runToSee(values));
  if (state === "stopped" && restarting && now - at < startMs) return starting(gateway, values);
  if (state !== "stopped" || exitReason || restarting) return down(messagingText.dead(values));
  return { ...down(messagingText.stopped(values)), verdict: "gateway_stopped", excerpt: entry?.error ?? undefined };
}

function starting({ evidence, at }: GatewayState, values: Values): Judgement {
  return {
    verdict: "unverified",
    summary: messagingText.starting(values),
    nextStep: messagingText.checkSoon(),
    evidence,
    at,
  };
}

function notConnected(
  gateway: GatewayState,
  { entry, fault, setup }: Link,
  values: Values,
  now: number,
): Judgement | null {
  const { evidence, state } = gateway;
  const current = entry?.leftOver ? null : entry;
  const isConnected = current?.state === "connected";
  // Between attempts the state file says only that the last one failed; the log says why.
  const logKnowsMore =
    fault?.ongoing && !causeOf(current?.code ?? null, current?.error ?? "") && causeOf(null, fault.text);
  if (!isConnected && (current?.error || current?.code) && !logKnowsMore) {
    return { ...failing(values, current.code, current.error ?? ""), evidence, at: current.at };
  }
  if (fault?.ongoing) return { ...failing(values, null, fault.text), evidence: fault.evidence, at: fault.at };
  const isChanging = state === "starting" || state === "draining" || current?.state === "connecting";
  if (isChanging && now - gateway.at < startMs && (!isConnected || state === "draining"))
    return starting(gateway, values);
  if (!isConnected) {
    const found = { evidence, at: current?.at ?? gateway.at, nextStep: messagingText.setUp(values) };
    return setup === "on" || current
      ? { ...found, verdict: "platform_down", summary: messagingText.notConnected(values) }
      : { ...found, verdict: "gateway_stopped", summary: messagingText.switchedOff(values) };
  }
  if (!fault) return null;
  return {
    verdict: "unverified",
    summary: messagingText.wasFailing(values),
    nextStep: messagingText.writeOrRestart(values),
    excerpt: fault.text,
    evidence: fault.evidence,
    at: fault.at,
  };
}

/** Whatever keeps a platform's messages from reaching the Bot at all. */
export function platformDown({ chat, now, files, profile }: Member): Judgement | null {
  if (!chat?.messaging) return null;
  const { link, pointer } = chat.messaging;
  const { gateway, entry, fault } = link;
  const values = valuesOf(chat.messaging);
  const isServed = gateway?.life === "alive" && entry?.state === "connected" && !entry.leftOver;
  // No start of the gateway can work until config.yaml is corrected.
  if (files?.config.problem && !isServed) return null;
  if (link.setup === "off" && !isServed) {
    const evidence = files?.configName ?? profile;
    return {
      verdict: "gateway_stopped",
      summary: messagingText.switchedOff(values),
      nextStep: messagingText.setUp(values),
      evidence,
    };
  }
  if (gateway) return (gateway.life === "alive" ? notConnected : notRunning)(gateway, link, values, now);
  if (fault) return { ...failing(values, null, fault.text), evidence: fault.evidence, at: fault.at };
  // A home restored from a backup has its chats, and no gateway.
  const summary = messagingText.dead(values);
  return (
    pointer && {
      verdict: "platform_down",
      summary,
      nextStep: messagingText.start(values),
      evidence: "gateway_state.json",
    }
  );
}
