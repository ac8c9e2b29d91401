import { type LogEvent, ofKind } from "../hermes/logs/events.ts";
import { fillersOf } from "./fillers.ts";
import { loggedLoop, loopOf } from "./loop-figures.ts";
import type { Member } from "./member.ts";
import type { MemberReport, Route, TurnPoint } from "./report.ts";
import { resetTime } from "./reset-time.ts";
import { sameRoute } from "./same-route.ts";
import { timeSpent, waitsOf } from "./turn-time.ts";

const unrecognisedShown = 20;

/** The route of the last successful main call. That line has no base URL; a failed call on the route may. */
function runtimeRoute({ history, config, context }: Member): Route | null {
  const turn = history.findLast(({ lastCall }) => lastCall);
  const route = turn?.lastCall?.route;
  if (!turn || !route) return null;
  const baseUrl = turn.events.findLast((event) => event.route?.baseUrl && sameRoute(event.route, route))?.route
    ?.baseUrl;
  const window = sameRoute(route, config?.primary)
    ? context.window
    : config?.fallbacks.find((one) => sameRoute(one, route))?.window;
  return { ...route, baseUrl: baseUrl ?? null, window: window ?? null };
}

function turnPoints(member: Member): TurnPoint[] {
  const { history, facts } = member;
  const byHand = ofKind(facts?.log.between ?? [], "compressed");
  return history.map((turn, index) => {
    const before = history[index - 1];
    const until = history[index + 1]?.at ?? Number.POSITIVE_INFINITY;
    const stored = facts?.state.exchange?.repeatsByTurn.find(
      ({ at, repeats }) => repeats && at >= turn.at && at < until,
    );
    const loop = { ...loggedLoop(turn), repeatedCalls: stored?.repeats ?? null };
    const compressed = loop.compressions > 0 || byHand.some(({ at }) => at <= turn.at && at >= (before?.lastAt ?? 0));
    const moved = before !== undefined && before.events.at(-1)?.sessionId !== turn.events[0]?.sessionId;
    return {
      at: turn.at,
      tokens: (turn.lastCall ?? turn.events.findLast(({ tokens }) => tokens))?.tokens ?? null,
      onFallback: turn.onFallback,
      event: moved ? "rotation" : compressed ? "compression" : null,
      loop,
      time: timeSpent(waitsOf(member, turn)),
    };
  });
}

function unrecognised({ history }: Member): MemberReport["unrecognised"] {
  const events: LogEvent[] = ofKind(
    history.flatMap((turn) => turn.events),
    "unknown",
  );
  const records = events.filter(({ text }) => text).slice(-unrecognisedShown);
  return { count: events.length, records: records.map(({ text, evidence }) => ({ text, evidence })) };
}

type Figures = Omit<
  MemberReport,
  | "profile"
  | "sessionId"
  | "verdict"
  | "colour"
  | "summary"
  | "nextStep"
  | "at"
  | "settings"
  | "repair"
  | "experiment"
  | "findings"
>;

/** The part of a member's report that is measured rather than judged. */
export function figuresOf(member: Member): Figures {
  const { config, history, turn, seat, state, fault } = member;
  const { tokens, window, source, trigger, windowSource } = member.context;
  const served = history.filter(({ lastCall }) => lastCall);
  return {
    route: {
      config: config?.primary ? { ...config.primary, window, windowSource } : null,
      session: member.sessionRoute,
      runtime: runtimeRoute(member),
      fallbacks: config?.fallbacks ?? [],
    },
    context: { tokens, window, source, trigger },
    turns: turnPoints(member),
    fallbackShare: served.length > 0 ? served.filter(({ onFallback }) => onFallback).length / served.length : null,
    hermesReason: turn?.reasonCode ?? (fault ? (seat?.lastTurn?.reasonCode ?? null) : null),
    resetAt: resetTime(member),
    loop: loopOf(member),
    fillers: fillersOf(state?.sizes ?? []),
    unrecognised: unrecognised(member),
  };
}
