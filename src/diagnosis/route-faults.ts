import { nextStepText, verdictText } from "../text/catalog.ts";
import type { Message } from "../text/message.ts";
import { type Judgement, setting } from "./judgement.ts";
import type { Member } from "./member.ts";
import { mentions, statusIn } from "./provider-fault.ts";

export type Advice = Pick<Judgement, "verdict" | "summary" | "nextStep" | "settings">;

const routeFaults = ["auth_failed", "quota_exhausted", "model_unavailable"] as const;
type RouteFault = (typeof routeFaults)[number];

/** A fault that every session on the route meets, and that will not pass by itself. */
export const isRouteFault = (verdict: string | null | undefined): verdict is RouteFault =>
  routeFaults.some((fault) => fault === verdict);

/** A server says this of a path that it does not have, and some say it of a model too. */
const isBareNotFound = (error: string): boolean => statusIn(error) === 404 && !mentions(error, "model");

export function routeFaultAdvice(verdict: RouteFault, member: Member, route: string | Message, error: string): Advice {
  const { profile } = member;
  switch (verdict) {
    case "auth_failed":
      return { verdict, summary: verdictText.auth({ route }), nextStep: nextStepText.signIn({ profile }) };
    case "quota_exhausted":
      return { verdict, summary: verdictText.quota({ route }), nextStep: nextStepText.topUp({ profile }) };
    case "model_unavailable": {
      const isBare = isBareNotFound(error);
      const address = isBare && member.config?.primary?.baseUrl ? [setting(member, "model.base_url")] : [];
      return {
        verdict,
        summary: isBare ? verdictText.notFound({ route }) : verdictText.noModel({ route }),
        nextStep: nextStepText.checkModel({ profile }),
        settings: [...address, setting(member, "model.default")],
      };
    }
  }
}
