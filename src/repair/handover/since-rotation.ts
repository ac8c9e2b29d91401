import { sessionsSince } from "../../hermes/store/carry-back.ts";
import { readSources } from "../../hermes/store/handover-sources.ts";
import type { Rotation } from "../../hermes/store/rotation.ts";
import { estimateTokens } from "../../hermes/store/size.ts";
import { handoverText } from "../../text/catalog.ts";
import { readMemberStore } from "../changes/member-store.ts";
import type { RunContext } from "../context.ts";
import type { Target } from "../plan.ts";
import { budgetOf } from "./budget.ts";
import { framed, writeNote } from "./note.ts";

/** Tells the restored session what was said since the rotation. Null where nobody has spoken. */
export async function noteSince(context: RunContext, target: Target, rotation: Rotation): Promise<string | null> {
  const sources = readMemberStore(context, target, (store) =>
    readSources(store, sessionsSince(store, rotation), target.profile),
  );
  if (!sources.said.some(({ kind }) => kind === "human")) return null;
  const { plan } = context.run;
  const options = { ...plan, budget: budgetOf(context.home, plan, target), redact: context.redact };
  const { body } = await writeNote(sources, { ...options, transcriptPath: "", preamble: handoverText.sinceRotation() });
  return framed(body, sources.sessions);
}

export function willOverflow(context: RunContext, target: Target, { sessionId }: Rotation): boolean {
  const tokens = readMemberStore(context, target, (store) => estimateTokens(store, sessionId));
  return target.verdict === "context_overflow" || tokens >= (target.context.window ?? Infinity);
}
