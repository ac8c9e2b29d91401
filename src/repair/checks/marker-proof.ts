import { classifyProviderError } from "../../diagnosis/provider-fault.ts";
import type { Verdict } from "../../diagnosis/report.ts";
import { faultsSince, mainCallsSince } from "../../hermes/logs/main-calls.ts";
import { readStore, type Store } from "../../hermes/store/connection.ts";
import { contentText, type MessageRow, selectMessages } from "../../hermes/store/messages.ts";
import { tipIdOf } from "../../hermes/store/sessions.ts";
import { profileOf, type RunContext } from "../context.ts";
import type { Target } from "../plan.ts";
import type { Entry } from "../run/journal.ts";
import type { Run } from "../run/run.ts";
import { wasRotated } from "./store-checks.ts";

export type MarkerEntry = Extract<Entry, { type: "marker" }>;

export type MarkerProof =
  | { state: "not_sent" | "not_arrived" | "in_old_session" }
  | { state: "unanswered"; error: string | null }
  | { state: "blocked"; blocker: Verdict }
  | { state: "answered"; provider: string; model: string };

export function latestMarker(run: Run, target: Target): MarkerEntry | undefined {
  return run.entries("marker").findLast((entry) => entry.target === target.key);
}

function isModelAnswer(row: MessageRow): boolean {
  const text = contentText(row).trim();
  return (
    row.role === "assistant" &&
    !row.tool_calls &&
    row.display_kind !== "failed_turn" &&
    !/^($|\(empty\)$|⚠️ No reply:)/.test(text)
  );
}

/** The turn is the prompt and all that follows it, up to the next prompt. */
function turnFrom(store: Store, prompt: MessageRow): { answered: boolean; endsAt: number } {
  const rows = selectMessages(store, "session_id = ? AND id > ? ORDER BY id LIMIT 200", prompt.session_id, prompt.id);
  const next = rows.find(({ role }) => role === "user");
  return {
    answered: rows.some((row) => row.id < (next?.id ?? Infinity) && isModelAnswer(row)),
    endsAt: next ? next.timestamp * 1000 : Infinity,
  };
}

/** Reads from the store and the logs what became of the member's latest marker. Sends nothing. */
export function markerProof(context: RunContext, target: Target): MarkerProof {
  const { run, home } = context;
  const marker = latestMarker(run, target);
  if (!marker) return { state: "not_sent" };
  const report = run.entries("marker_report").findLast(({ nonce }) => nonce === marker.nonce);
  const retired = wasRotated(run, target) ? (target.conversation?.lineage ?? []) : [];
  const { inOld, sessions, prompt, turn } = readStore(profileOf(context, target).storePath, (store) => {
    const prompts = selectMessages(
      store,
      "id > ? AND role = 'user' AND instr(content, ?) ORDER BY id",
      target.lastMessageId,
      marker.nonce,
    );
    // A marker sent from Desktop's main composer opens a new thread, whose fresh session proves nothing.
    const expected = target.conversation && run.sessionOf(target);
    const prompt = prompts.findLast(
      ({ session_id }) => !expected || session_id === expected || session_id === tipIdOf(store, expected),
    );
    return {
      inOld: prompts.some(({ session_id }) => retired.includes(session_id)),
      sessions: [prompt?.session_id ?? expected ?? ""],
      prompt,
      turn: prompt && turnFrom(store, prompt),
    };
  });
  if (inOld) return { state: "in_old_session" };
  const duringTurn = ({ at }: { at: number }): boolean => at <= (turn?.endsAt ?? Infinity);
  if (turn?.answered && !report?.error) {
    const { provider, model } = mainCallsSince(home, sessions, marker.at).findLast(duringTurn) ?? report ?? {};
    if (provider && model) return { state: "answered", provider, model };
  }
  if (!prompt && !report) return { state: "not_arrived" };
  const errors = turn?.answered ? [] : faultsSince(home, sessions, marker.at).map(({ text }) => text);
  const blocker = [report?.error ?? "", ...errors.toReversed()]
    .map((text) => text && classifyProviderError(text))
    .find(Boolean);
  return blocker ? { state: "blocked", blocker } : { state: "unanswered", error: report?.error ?? null };
}
