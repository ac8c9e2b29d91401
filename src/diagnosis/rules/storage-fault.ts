import { ofKind } from "../../hermes/logs/events.ts";
import { nextStepText, verdictText } from "../../text/catalog.ts";
import { citing, type Judgement } from "../judgement.ts";
import type { Member } from "../member.ts";

export function storageFault({ files, turn, fault, replied, exchange }: Member): Judgement | null {
  const verdict = "storage_fault";
  if (files?.storeProblem) {
    return {
      verdict,
      summary: verdictText.storeUnreadable(),
      nextStep: files.storeProblem.text,
      evidence: files.storeName,
    };
  }
  // The reply in the store may be that of the turn before.
  const saved = replied && (exchange?.lastAt ?? 0) >= (turn?.at ?? 0);
  const logged = saved ? undefined : ofKind(turn?.events ?? [], "storageFault").at(-1);
  const cause = logged ?? (fault?.verdict === verdict ? fault : undefined);
  if (!cause) return null;
  return { verdict, summary: verdictText.notSaved(), nextStep: nextStepText.notSaved(), ...citing(cause) };
}
