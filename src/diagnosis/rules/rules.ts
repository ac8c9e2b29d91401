import type { Rule } from "../judgement.ts";
import { agentLoop } from "./agent-loop.ts";
import { answered } from "./answered.ts";
import { backendFault } from "./backend-fault.ts";
import { configError } from "./config-error.ts";
import { contextHigh } from "./context-high.ts";
import { contextOverflow } from "./context-overflow.ts";
import { deliveryGap } from "./delivery-gap.ts";
import { held } from "./held.ts";
import { historyRejected } from "./history-rejected.ts";
import { droppedMessage } from "./messaging-gap.ts";
import { missingKey } from "./missing-key.ts";
import { noReply } from "./no-reply.ts";
import { notDispatched } from "./not-dispatched.ts";
import { onFallback } from "./on-fallback.ts";
import { platformDown } from "./platform-down.ts";
import { primaryBroken } from "./primary-broken.ts";
import { providerUnstable } from "./provider-unstable.ts";
import { rateLimited } from "./rate-limited.ts";
import { remote } from "./remote.ts";
import { requestRefused } from "./request-refused.ts";
import { roomBlocked } from "./room-blocked.ts";
import { sessionLocked } from "./session-locked.ts";
import { slow } from "./slow.ts";
import { staleMapping } from "./stale-mapping.ts";
import { staleRoute } from "./stale-route.ts";
import { storageFault } from "./storage-fault.ts";
import { truncated } from "./truncated.ts";
import { waitingOnUser } from "./waiting-on-user.ts";
import { working } from "./working.ts";

/** Every rule, under its name in a playbook, in the shipped order. */
export const rules = {
  remote,
  storage_fault: storageFault,
  platform_down: platformDown,
  config_error: configError,
  stale_mapping: staleMapping,
  waiting_on_user: waitingOnUser,
  backend_fault: backendFault,
  room_blocked: roomBlocked,
  session_locked: sessionLocked,
  stale_route: staleRoute,
  primary_broken: primaryBroken,
  missing_key: missingKey,
  truncated,
  context_overflow: contextOverflow,
  history_rejected: historyRejected,
  agent_loop: agentLoop,
  request_refused: requestRefused,
  delivery_gap: deliveryGap,
  dropped_message: droppedMessage,
  held,
  rate_limited: rateLimited,
  provider_unstable: providerUnstable,
  no_reply: noReply,
  on_fallback: onFallback,
  context_high: contextHigh,
  slow,
  not_dispatched: notDispatched,
  working,
  answered,
} satisfies Record<string, Rule>;

export type RuleName = keyof typeof rules;
export const ruleNames = Object.keys(rules) as [RuleName, ...RuleName[]];
