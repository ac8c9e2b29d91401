import { compressionTrigger } from "../hermes/config/compression-trigger.ts";
import type { Config } from "../hermes/config/read-config.ts";
import { faultsIn, ofKind } from "../hermes/logs/events.ts";
import type { SessionState } from "../hermes/store/session-state.ts";
import { statedSizes } from "./provider-fault.ts";
import { sameModel, sameRoute } from "./same-route.ts";
import type { TurnReading } from "./turn-reading.ts";

/** How full a session is, against the primary model's window. */
export interface Context {
  tokens: number | null;
  /** `api_call` and `usage_anchor` are the provider's count, `log` is Hermes' guess, `estimate` our lower bound. */
  source: "api_call" | "usage_anchor" | "log" | "estimate" | null;
  evidence: string;
  window: number | null;
  windowSource: string | null;
  trigger: number | null;
}

type Size = Pick<Context, "tokens" | "source" | "evidence">;

/** The newest size in these turns. A compression that was carried out makes all earlier figures void. */
function loggedSize(turns: TurnReading[]): Size | null {
  const events = turns.flatMap((turn) => turn.events);
  const current = events.slice(events.findLastIndex(({ kind }) => kind === "compressed") + 1);
  for (const event of current.reverse()) {
    const tokens = event.tokens ?? (event.text ? statedSizes(event.text).input : null);
    if (tokens) return { tokens, source: event.kind === "call" ? "api_call" : "log", evidence: event.evidence };
  }
  return null;
}

function sizeOf(state: SessionState | undefined, turns: TurnReading[]): Size {
  if (!state) return { tokens: null, source: null, evidence: "" };
  const estimate = state.sizes.reduce((sum, message) => sum + message.tokens, 0);
  const anchored: Size | null = state.anchoredTokens
    ? { tokens: state.anchoredTokens, source: "usage_anchor", evidence: state.evidence }
    : null;
  const known = loggedSize(turns) ?? anchored;
  // Rows that have come back, or that were added after the last counted call, are in no provider's figure.
  const countIsCurrent = !state.rewound && (known?.source === "usage_anchor" || turns.at(-1)?.lastCall);
  if (known && (countIsCurrent || (known.tokens ?? 0) >= estimate)) return known;
  return { tokens: estimate, source: "estimate", evidence: state.evidence };
}

function windowOf(config: Config | undefined, turns: TurnReading[]): Pick<Context, "window" | "windowSource"> {
  const primary = config?.primary;
  if (primary?.windowSource === "config.yaml") return { window: primary.window, windowSource: primary.windowSource };
  const onPrimary = turns.filter((turn) => !primary || !turn.firstRoute || sameRoute(turn.firstRoute, primary));
  for (const { events, onFallback } of onPrimary.reverse()) {
    const stated = onFallback
      ? []
      : faultsIn(events).map((event) => ({ ...event, window: statedSizes(event.text).window }));
    const printed = ofKind(events, "pressure").filter(({ route }) =>
      route && primary ? sameModel(route, primary) : !onFallback,
    );
    const event = [...printed, ...stated].findLast(({ window }) => window);
    if (event?.window) return { window: event.window, windowSource: event.evidence };
  }
  return { window: primary?.window ?? null, windowSource: primary?.windowSource ?? null };
}

/** `current` are the turns whose figures still describe the session; `all` may be older. */
export function contextOf(
  config: Config | undefined,
  state: SessionState | undefined,
  current: TurnReading[],
  all: TurnReading[],
): Context {
  const { window, windowSource } = windowOf(config, all);
  const printed = ofKind(
    all.flatMap((turn) => turn.events),
    "pressure",
  ).findLast((event) => (event.window ?? window) === window);
  const trigger = printed?.trigger ?? (config && window ? compressionTrigger(config, window) : null);
  return { ...sizeOf(state, current), window, windowSource, trigger };
}

/** The share of the window in use, or zero where either figure is unknown. */
export function fillOf({ tokens, window }: Context): number {
  return tokens && window ? tokens / window : 0;
}
