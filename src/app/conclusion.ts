import type { StepResult } from "../repair/context.ts";
import { whereToSend } from "../repair/marker/send-marker.ts";
import { outcomeText, probeText, settingsText } from "../text/catalog.ts";
import type { Message } from "../text/message.ts";
import type { RunResult } from "./result.ts";

/** What a result means to the user, and what can follow it. */
export interface Conclusion {
  text: Message;
  /** Markers that the user has yet to send. */
  awaited: { instruction: Message; toCopy: string }[];
  canUndo: boolean;
  canVerify: boolean;
}

function awaitedMarkers({ members, run }: RunResult): Conclusion["awaited"] {
  return members.flatMap(({ marker }, index) => {
    const target = run?.plan.targets[index];
    return target && marker?.text ? [{ instruction: whereToSend(target), toCopy: marker.text }] : [];
  });
}

function outcomeInWords({ run, outcome, failed, checks }: RunResult): Message {
  if (checks.length > 0 && checks.every(({ check }) => check === "experiment")) return probeText.nothingChanged();
  if (outcome === "verified" && run?.plan.targets.every(({ action }) => action === "checkpoint"))
    return outcomeText.exported();
  if (outcome === "verified" && run?.plan.kind === "settings") return settingsText.verified();
  return failed && outcome === "unverified" ? outcomeText.failed() : outcomeText[outcome]();
}

/** A step that ran to its end earns a tick only if each of its checks passed. */
export function markOf({ status, checks = [] }: StepResult): StepResult["status"] | "pending" {
  return status === "done" && checks.some(({ state }) => state !== "passed") ? "pending" : status;
}

export function conclusionOf(result: RunResult): Conclusion {
  const { run, outcome } = result;
  const canUndo = outcome !== "planned" && (run?.standingChanges().length ?? 0) > 0;
  const canVerify = canUndo && run?.outcome !== null && outcome !== "verified";
  return { text: outcomeInWords(result), awaited: awaitedMarkers(result), canUndo, canVerify };
}
