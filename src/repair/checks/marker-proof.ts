import type { Verdict } from "../../diagnosis/report.ts";
import { type RouteLike, sameModel, sameRoute } from "../../diagnosis/same-route.ts";
import { providerFaults } from "../../diagnosis/turn-fault.ts";
import { readConfig } from "../../hermes/config/read-config.ts";
import { faultsSince, mainCallsSince } from "../../hermes/logs/main-calls.ts";
import { readStore } from "../../hermes/store/connection.ts";
import type { MarkerTurn } from "../../hermes/store/marker-turns.ts";
import { markerPrompts, markerTurn } from "../../hermes/store/marker-turns.ts";
import { givesCode, privateTurnOpening } from "../../hermes/store/prompts.ts";
import { sessionById, tipIdOf } from "../../hermes/store/sessions.ts";
import { profileOf, type RunContext } from "../context.ts";
import type { Target } from "../plan.ts";
import type { Entry } from "../run/journal.ts";
import type { Run } from "../run/run.ts";
import { wasRotated } from "./store-checks.ts";

export type MarkerEntry = Extract<Entry, { type: "marker" }>;

export type MarkerProof =
  | { state: "not_sent" | "not_arrived" | "in_old_session" | "wrong_reply" }
  | { state: "unanswered"; error: string | null }
  | { state: "blocked"; blocker: Verdict }
  | { state: "other_route"; provider: string; model: string }
  | { state: "answered"; provider: string; model: string; fallback: boolean };

export function latestMarker(run: Run, target: Target): MarkerEntry | undefined {
  return run.entries("marker").findLast((entry) => entry.target === target.key);
}

function findMarker(context: RunContext, target: Target, nonce: string): { inOld: boolean; turn?: MarkerTurn } {
  const { run } = context;
  const retired = wasRotated(run, target) ? (target.session?.lineage ?? []) : [];
  return readStore(profileOf(context, target).storePath, (store) => {
    const prompts = markerPrompts(store, target.lastMessageId, nonce);
    // A marker sent from Desktop's main composer opens a new thread, whose fresh session proves nothing.
    const expected = target.session && run.sessionOf(target);
    const prompt = prompts.findLast(
      ({ session_id }) => !expected || session_id === expected || session_id === tipIdOf(store, expected),
    );
    return {
      inOld: prompts.some(({ session_id }) => retired.includes(session_id)),
      turn: prompt && markerTurn(store, prompt),
    };
  });
}

/** Which of the Bot's own routes this is, if any. */
function roleOf(
  context: RunContext,
  target: Target,
  sessionId: string,
  route: RouteLike,
): "primary" | "fallback" | null {
  const profile = profileOf(context, target);
  const { primary, fallbacks } = readConfig(profile);
  if (!primary?.model || sameRoute(primary, route)) return "primary";
  // The configured model is the very thing to be proved.
  if (target.action === "reroute") return null;
  if (fallbacks.some((fallback) => sameRoute(fallback, route))) return "fallback";
  if (target.verdict === "stale_route" || wasRotated(context.run, target)) return null;
  // A session that was kept also keeps the model that the user picked for it.
  const model = readStore(profile.storePath, (store) => sessionById(store, sessionId)?.model);
  return sameModel({ model }, route) ? "primary" : null;
}

/** A fallback's answer proves nothing where the Bot's own model still refuses the conversation itself. */
const refusesConversation = (fault: Verdict): boolean => fault === "context_overflow" || fault === "history_rejected";

/** The reply to the member's latest marker, as stored: redact it before showing it. */
export function markerReply(context: RunContext, target: Target): string {
  const marker = latestMarker(context.run, target);
  return (marker && findMarker(context, target, marker.nonce).turn?.reply) ?? "";
}

/** The tools that the Bot called in its latest marker turn, if that turn had any. */
export function markerTools(context: RunContext, target: Target): string[] {
  const marker = latestMarker(context.run, target);
  if (!marker || marker.text.startsWith(privateTurnOpening)) return [];
  return findMarker(context, target, marker.nonce).turn?.tools ?? [];
}

/** Reads from the store and the logs what became of the member's latest marker. Sends nothing. */
export function markerProof(context: RunContext, target: Target): MarkerProof {
  const { run, home } = context;
  const marker = latestMarker(run, target);
  if (!marker) return { state: "not_sent" };
  const report = run.entries("marker_report").findLast(({ nonce }) => nonce === marker.nonce);
  const error = report?.error ?? null;
  const { inOld, turn } = findMarker(context, target, marker.nonce);
  if (inOld) return { state: "in_old_session" };
  if (!turn && !report) return { state: "not_arrived" };
  const sessions = [turn?.sessionId ?? (target.session ? run.sessionOf(target) : "")];
  const failedCalls = (): string[] => faultsSince(home, sessions, marker.at).map(({ text }) => text);
  if (!turn?.reply || error) {
    // A marker that Hermes never stored, and made no call for, has not been near the provider.
    const calls = turn?.reply ? [] : failedCalls();
    const blocker = providerFaults(calls, turn || calls.length > 0 ? error : null).at(-1);
    return blocker ? { state: "blocked", blocker } : { state: "unanswered", error };
  }
  if (!givesCode(turn.reply, marker.nonce)) return { state: "wrong_reply" };
  const call = mainCallsSince(home, sessions, marker.at).findLast(({ at }) => at <= turn.endsAt);
  const { provider, model } = call ?? report ?? {};
  if (!provider || !model) return { state: "unanswered", error };
  const role = roleOf(context, target, turn.sessionId, { provider, model });
  if (!role) return { state: "other_route", provider, model };
  const blocker = role === "fallback" && providerFaults(failedCalls(), null).find(refusesConversation);
  return blocker
    ? { state: "blocked", blocker }
    : { state: "answered", provider, model, fallback: role === "fallback" };
}
