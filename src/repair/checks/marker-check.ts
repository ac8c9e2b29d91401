import { checkText } from "../../text/catalog.ts";
import type { Check } from "../context.ts";
import type { Target } from "../plan.ts";
import type { MarkerProof } from "./marker-proof.ts";

/** Puts what became of a marker into words. */
export function markerCheck(target: Target, proof: MarkerProof): Check {
  const { profile } = target;
  const check = { check: "marker", target };
  switch (proof.state) {
    case "answered":
      return { ...check, state: "passed", text: checkText.markerAnswered({ profile, ...proof }) };
    case "blocked":
      return { ...check, state: "blocked", text: checkText.markerBlocked({ profile, blocker: proof.blocker }) };
    case "unanswered":
      return {
        ...check,
        state: "pending",
        text: proof.error
          ? checkText.markerFailed({ profile, error: proof.error })
          : checkText.markerUnanswered(target),
      };
    case "in_old_session":
      return { ...check, state: "failed", text: checkText.markerInOld(target) };
    case "not_arrived":
      return { ...check, state: "pending", text: checkText.markerNotArrived(target) };
    case "not_sent":
      return { ...check, state: "pending", text: checkText.markerNotSent(target) };
  }
}
