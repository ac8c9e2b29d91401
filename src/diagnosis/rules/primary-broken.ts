import { unifiedGatewayText } from "../../text/catalog.ts";
import { citing, type Judgement, routeName } from "../judgement.ts";
import type { Member } from "../member.ts";
import { isChangedKey } from "../provider-fault.ts";
import { isRouteFault, routeFaultAdvice } from "../route-faults.ts";

/** A fault that will not pass by itself. It is red even where a fallback hides it. */
export function primaryBroken(member: Member): Judgement | null {
  const { fault, turn, config, profile } = member;
  if (!fault) return null;
  const route = routeName(turn?.onFallback ? config?.primary : (turn?.firstRoute ?? config?.primary));
  const { verdict } = fault;
  if (isChangedKey(fault.text)) {
    const nextStep = unifiedGatewayText.putKeyBack({ profile });
    return { verdict: "auth_failed", summary: unifiedGatewayText.keyChanged(), nextStep, ...citing(fault) };
  }
  return isRouteFault(verdict) ? { ...routeFaultAdvice(verdict, member, route, fault.text), ...citing(fault) } : null;
}
