import { checkText } from "../../text/catalog.ts";
import type { Message } from "../../text/message.ts";
import type { Check, RunContext } from "../context.ts";
import { quote } from "../context.ts";
import type { Target } from "../plan.ts";
import { markerProof, markerReply, markerTools } from "./marker-proof.ts";

/** Puts what became of the member's latest marker into words. */
export async function markerCheck(context: RunContext, target: Target): Promise<Check> {
  const { profile } = target;
  const proof = markerProof(context, target);
  const tools = await quote(context, markerTools(context, target).join(", "));
  const check = (state: Check["state"], result: Message): Check => ({
    check: "marker",
    target,
    state,
    text: tools ? checkText.markerCalledTools({ result, tools }) : result,
  });
  switch (proof.state) {
    case "answered": {
      const wording = proof.fallback ? checkText.markerOnFallback : checkText.markerAnswered;
      return check("passed", wording({ profile, provider: proof.provider, model: proof.model }));
    }
    case "blocked":
      return check("blocked", checkText.markerBlocked({ profile, blocker: proof.blocker }));
    case "wrong_reply": {
      const reply = await quote(context, markerReply(context, target));
      return check("pending", checkText.markerWrongReply({ profile, reply }));
    }
    case "other_route":
      return check("pending", checkText.markerOtherRoute({ profile, ...proof }));
    case "unanswered":
      if (proof.error === "used_tool") return check("pending", checkText.markerStopped(target));
      return check(
        "pending",
        proof.error ? checkText.markerFailed({ profile, error: proof.error }) : checkText.markerUnanswered(target),
      );
    case "in_old_session":
      return check("failed", checkText.markerInOld(target));
    case "not_arrived":
      return check("pending", checkText.markerNotArrived(target));
    case "not_sent":
      return check("pending", checkText.markerNotSent(target));
  }
}
