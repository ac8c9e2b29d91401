import { nextText, unifiedText, verdictText } from "../../text/catalog.ts";
import { citing, type Judgement, routeName, setting } from "../judgement.ts";
import type { Member } from "../member.ts";
import { isChangedKey } from "../provider-fault.ts";

/** A fault that will not pass by itself. It is red even where a fallback hides it. */
export function primaryBroken(member: Member): Judgement | null {
  const { fault, turn, config, profile } = member;
  if (!fault) return null;
  const route = routeName(turn?.onFallback ? config?.primary : (turn?.firstRoute ?? config?.primary));
  const { verdict } = fault;
  if (isChangedKey(fault.text)) {
    const nextStep = unifiedText.putKeyBack({ profile });
    return { verdict: "auth_failed", summary: unifiedText.keyChanged(), nextStep, ...citing(fault) };
  }
  switch (verdict) {
    case "auth_failed":
      return {
        verdict,
        summary: verdictText.auth({ route }),
        nextStep: nextText.signIn({ profile }),
        ...citing(fault),
      };
    case "quota_exhausted":
      return {
        verdict,
        summary: verdictText.quota({ route }),
        nextStep: nextText.topUp({ profile }),
        ...citing(fault),
      };
    case "model_unavailable":
      return {
        verdict,
        summary: verdictText.noModel({ route }),
        nextStep: nextText.checkModel({ profile }),
        settings: [setting(member, "model.default")],
        ...citing(fault),
      };
    default:
      return null;
  }
}
