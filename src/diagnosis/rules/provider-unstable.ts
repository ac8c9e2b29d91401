import { nextText, verdictText } from "../../text/catalog.ts";
import { citing, type Judgement, routeName } from "../judgement.ts";
import { type Member, repliedEmpty } from "../member.ts";

const onThisMachine = /\/\/(?:localhost|127\.|0\.0\.0\.0|\[::1\]|host\.docker\.internal)/;

export function providerUnstable(member: Member): Judgement | null {
  const { fault, turn, exchange, config, replied } = member;
  if (replied) return null;
  const verdict = "provider_unstable";
  const route = routeName(config?.primary);
  const nextStep = onThisMachine.test(config?.primary?.baseUrl ?? "")
    ? nextText.checkLocalServer()
    : nextText.tryLater();
  if (fault?.verdict === verdict)
    return { verdict, summary: verdictText.unstable({ route }), nextStep, ...citing(fault) };
  const evidence = turn?.evidence ?? exchange?.evidence ?? "";
  if (repliedEmpty(member)) return { verdict, summary: verdictText.emptyReplies({ route }), nextStep, evidence };
  const brokeOff = /^(?:partial_stream_recovery|all_retries_exhausted|fallback_prior_turn_content)/.test(
    turn?.endReason ?? "",
  );
  return brokeOff && !fault ? { verdict, summary: verdictText.unstable({ route }), nextStep, evidence } : null;
}
