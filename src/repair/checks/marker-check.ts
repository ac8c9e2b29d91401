import { acceptanceText } from "../../text/catalog.ts";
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
    text: tools ? acceptanceText.markerCalledTools({ result, tools }) : result,
  });
  switch (proof.state) {
    case "answered": {
      const wording = proof.fallback ? acceptanceText.markerOnFallback : acceptanceText.markerAnswered;
      return check("passed", wording({ profile, provider: proof.provider, model: proof.model }));
    }
    case "blocked":
      return check("blocked", acceptanceText.markerBlocked({ profile, blocker: proof.blocker }));
    case "wrong_reply": {
      const reply = await quote(context, markerReply(context, target));
      return check("pending", acceptanceText.markerWrongReply({ profile, reply }));
    }
    case "other_route":
      return check("pending", acceptanceText.markerOtherRoute({ profile, ...proof }));
    case "unanswered":
      if (proof.error === "used_tool") return check("pending", acceptanceText.markerStopped(target));
      return check(
        "pending",
        proof.error
          ? acceptanceText.markerFailed({ profile, error: proof.error })
          : acceptanceText.markerUnanswered(target),
      );
    case "in_old_session":
      return check("failed", acceptanceText.markerInOld(target));
    case "not_arrived":
      return check("pending", acceptanceText.markerNotArrived(target));
    case "not_sent":
      return check("pending", acceptanceText.markerNotSent(target));
  }
}
