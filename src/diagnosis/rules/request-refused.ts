import { ofKind } from "../../hermes/logs/events.ts";
import { causeText } from "../../text/catalog.ts";
import { citing, type Judgement, routeName, whose } from "../judgement.ts";
import type { Member } from "../member.ts";
import { mentions, statusIn } from "../provider-fault.ts";
import { cameFromProvider, failsAlike, shapeOf } from "../repeated-fault.ts";
import { configError } from "./config-error.ts";
import { historyRejected } from "./history-rejected.ts";
import { cutOffReply } from "./truncated.ts";

/** The files can tell that the provider refuses, and not whether the conversation or the route is why. */
export function requestRefused(member: Member): Judgement | null {
  const { fault, replied, config, exchange } = member;
  if (!fault || replied || !cameFromProvider(member) || exchange?.unknownTool || cutOffReply(member)) return null;
  // Hermes' closing line may quote a plain-text body without its status.
  const lastCall = ofKind(member.turn?.events ?? [], "failure").at(-1)?.text ?? "";
  const status = statusIn(fault.text) ?? (lastCall.includes(fault.text) ? statusIn(lastCall) : null);
  // Unlike an outage, a block page or a server's complaint about the request comes back word for word.
  const lasting = status === 403 || (status === 500 && !mentions(fault.text, "outage"));
  const unexplained =
    fault.verdict === "provider_unstable" ? lasting : [null, "history_rejected"].includes(fault.verdict);
  const outright = !fault.verdict && ((status !== null && status < 500) || fault.text.startsWith("Model declined"));
  const repeated = failsAlike(member, shapeOf);
  if (!unexplained || !(outright || repeated)) return null;
  if (historyRejected(member) || configError(member)) return null;
  return {
    verdict: "request_refused",
    summary: causeText.refused({ route: routeName(config?.primary) }),
    nextStep: causeText.tryNewSession(whose(member)),
    ...citing(fault),
    at: fault.at,
    experiment: { repeated },
  };
}
