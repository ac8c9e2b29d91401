import { causeText, detailText } from "../text/catalog.ts";
import type { Message } from "../text/message.ts";
import { timeText } from "../text/units.ts";
import { routeName } from "./judgement.ts";
import type { LoopFigures, MemberReport, Route, TurnTime } from "./report.ts";

function joined(parts: (Message | string | false | null | undefined | 0)[]): Message | string {
  const present = parts.filter((part): part is Message | string => Boolean(part));
  return present.length === 0
    ? detailText.unknown()
    : present.reduce((first, second) => detailText.list({ first, second }));
}

function describe(route: Route | null): Message | string {
  if (!route) return detailText.unknown();
  const { window, windowSource, credential, price } = route;
  return joined([
    routeName(route),
    route.baseUrl,
    window && (windowSource ? detailText.windowFrom({ window, source: windowSource }) : detailText.window({ window })),
    credential !== undefined &&
      (credential ? detailText.credential({ source: credential }) : detailText.noCredential()),
    price && detailText.price(price),
  ]);
}

function contextLine({ tokens, window, source, trigger }: MemberReport["context"]): Message {
  const counted = source === "api_call" || source === "usage_anchor";
  const size = tokens !== null && (counted ? detailText.counted({ tokens }) : detailText.estimated({ tokens }));
  const value = joined([
    size,
    window
      ? tokens !== null && detailText.fill({ percent: Math.round((tokens / window) * 100), window })
      : detailText.noWindow(),
    trigger && detailText.trigger({ trigger }),
  ]);
  return detailText.context({ value });
}

function loopLine(loop: LoopFigures): Message {
  const value = joined([
    detailText.steps({ count: loop.steps }),
    loop.compressions && detailText.compressions({ count: loop.compressions }),
    ...loop.toolFailures.map(detailText.toolFailures),
    loop.repeatedCalls && detailText.repeats(loop.repeatedCalls),
    loop.timeouts && detailText.timeouts({ count: loop.timeouts }),
    loop.ended ? detailText.ended() : detailText.notEnded(),
    loop.endReason,
  ]);
  return detailText.latestTurn({ value });
}

/** What the latest turn spent a second or more on, longest first. */
export function longestWaits({ turns }: MemberReport): [on: keyof TurnTime, seconds: number][] {
  const spent = Object.entries(turns.at(-1)?.time ?? {}) as [keyof TurnTime, number][];
  return spent.filter(([, seconds]) => seconds >= 1).sort(([, a], [, b]) => b - a);
}

/** Where the latest turn's time went. */
export function timeLine(member: MemberReport): Message | null {
  const parts = longestWaits(member);
  const value = joined(parts.map(([on, seconds]) => causeText[`${on}Time`]({ seconds: Math.round(seconds) })));
  return parts.length > 0 ? causeText.timeSpent({ value }) : null;
}

/** A member's technical details as labelled lines. They hold no chat or log text. */
export function detailLines(member: MemberReport): Message[] {
  const { route, fillers, fallbackShare, hermesReason, resetAt, loop, turns, sessionId, unrecognised } = member;
  const largest = [
    ...fillers.tools.map(detailText.toolSize),
    ...fillers.messages.map(({ id, role, tokens }) => detailText.messageSize({ id: String(id), role, tokens })),
  ];
  const lines = [
    sessionId && detailText.session({ value: sessionId }),
    detailText.configRoute({ value: describe(route.config) }),
    route.session && detailText.sessionRoute({ value: describe(route.session) }),
    detailText.runtimeRoute({ value: describe(route.runtime) }),
    ...route.fallbacks.map((fallback, index) => detailText.fallback({ number: index + 1, value: describe(fallback) })),
    route.config && route.fallbacks.length === 0 && detailText.noFallback(),
    fallbackShare !== null && detailText.fallbackShare({ percent: Math.round(fallbackShare * 100) }),
    hermesReason && detailText.reason({ ours: member.verdict, theirs: hermesReason }),
    resetAt && detailText.resetAt({ time: timeText(resetAt) }),
    sessionId && contextLine(member.context),
    largest.length > 0 && detailText.largest({ value: joined(largest) }),
    loop && loopLine(loop),
    timeLine(member),
    turns.length > 1 && detailText.recentSteps({ value: turns.map((turn) => turn.loop.steps).join(", ") }),
    unrecognised.count && detailText.unrecognised({ count: unrecognised.count }),
  ];
  return lines.filter((line): line is Message => Boolean(line));
}
