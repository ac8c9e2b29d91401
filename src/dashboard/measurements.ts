import type { MemberReport, TurnPoint } from "../diagnosis/report.ts";
import { sameRoute } from "../diagnosis/same-route.ts";
import { dashboardText, pageLabels } from "../text/catalog.ts";
import type { Language } from "../text/language.ts";
import type { Message } from "../text/message.ts";
import { timeText } from "../text/units.ts";
import type { Card, Chart, Gauge } from "./view.ts";

const sizeOf = (tokens: number | null): Message =>
  tokens === null ? dashboardText.sizeUnknown() : dashboardText.tokens({ tokens });

function gauges({ context, route, verdict }: MemberReport, language: Language): Gauge[] {
  const { tokens } = context;
  if (tokens === null) return [];
  const gauge = (label: Message, model: string | null, window: number | null, level: Gauge["level"]): Gauge => {
    const share = window ? tokens / window : null;
    const reading = window
      ? dashboardText.shareOf({ percent: Math.round((tokens / window) * 100), window })
      : dashboardText.windowUnknown();
    const shown = share !== null && share >= 1 ? "over" : level;
    return { label: label.in(language), model: model ?? "", share, level: shown, reading: reading.in(language) };
  };
  // The verdict, not a second set of thresholds, says when the main model's context is a worry.
  const level = verdict === "context_overflow" ? "over" : verdict === "context_high" ? "high" : "fine";
  return [
    gauge(dashboardText.primary(), route.config?.model ?? null, context.window, level),
    ...route.fallbacks.map(({ model, window }) => gauge(pageLabels.fallback(), model, window, "fine")),
  ];
}

function chart({ turns, context }: MemberReport, language: Language): Chart | null {
  const sizes = turns.flatMap(({ tokens }) => tokens ?? []);
  const [first, last] = [sizes[0], sizes.at(-1)];
  if (first === undefined || last === undefined) return null;
  const describe = ({ at, tokens, onFallback, event }: TurnPoint): string => {
    const facts = [
      sizeOf(tokens),
      ...(onFallback ? [pageLabels.fallback()] : []),
      ...(event ? [pageLabels[event]()] : []),
    ];
    return [timeText(at), ...facts.map((fact) => fact.in(language))].join(" · ");
  };
  return {
    description: dashboardText.chart({ first: sizeOf(first), last: sizeOf(last) }).in(language),
    limit: context.window,
    turns: turns.map((turn) => ({ ...turn, description: describe(turn) })),
  };
}

function answeredBy({ runtime, config, fallbacks }: MemberReport["route"]): Card["answeredBy"] {
  if (!runtime?.model) return null;
  return {
    model: runtime.model,
    provider: runtime.provider ?? "",
    isFallback: !sameRoute(config, runtime) && fallbacks.some((route) => sameRoute(route, runtime)),
  };
}

/** The figures on a Bot's card. */
export function measurementsOf(
  member: MemberReport,
  language: Language,
): Pick<Card, "answeredBy" | "contextSize" | "gauges" | "chart"> {
  const { tokens } = member.context;
  return {
    answeredBy: answeredBy(member.route),
    contextSize: tokens === null ? null : sizeOf(tokens).in(language),
    gauges: gauges(member, language),
    chart: chart(member, language),
  };
}
