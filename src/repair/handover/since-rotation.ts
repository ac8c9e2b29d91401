import { sessionsSince } from "../../hermes/store/carry-back.ts";
import { readyForMessages } from "../../hermes/store/cjk-index.ts";
import type { Rotation } from "../../hermes/store/rotation.ts";
import { estimateTokens } from "../../hermes/store/size.ts";
import { handoverText } from "../../text/catalog.ts";
import { readMemberStore } from "../changes/member-store.ts";
import type { RunContext } from "../context.ts";
import type { Target } from "../plan.ts";
import { budgetOf } from "./budget.ts";
import { framed, writeNote } from "./note.ts";
import { readSaid } from "./said.ts";

/** Tells the restored session what was said since the rotation. Null where nobody has spoken. */
export async function noteSince(context: RunContext, target: Target, rotation: Rotation): Promise<string | null> {
  const sources = await readSaid(context, target, (store) => sessionsSince(store, rotation));
  if (!sources.said.some(({ kind }) => kind === "human")) return null;
  const { plan } = context.run;
  const options = { ...plan, budget: budgetOf(context.home, plan, target), redact: context.redact };
  const { body } = await writeNote(sources, { ...options, transcriptPath: "", preamble: handoverText.sinceRotation() });
  return framed(body, { sessions: sources.sessions, editedLines: [], cut: [] });
}

/** There is something to tell the restored session, and its store takes no message from us. */
export async function noteIsBlocked(context: RunContext, target: Target, rotation: Rotation): Promise<boolean> {
  return !readMemberStore(context, target, readyForMessages) && (await noteSince(context, target, rotation)) !== null;
}

export function willOverflow(context: RunContext, target: Target, { sessionId }: Rotation): boolean {
  const tokens = readMemberStore(context, target, (store) => estimateTokens(store, sessionId));
  return target.verdict === "context_overflow" || tokens >= (target.context.window ?? Infinity);
}
