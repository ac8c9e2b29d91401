import { longestWaits } from "../diagnosis/details.ts";
import type { MemberReport } from "../diagnosis/report.ts";
import { sameRoute } from "../diagnosis/same-route.ts";
import { dashboardText, pageLabels, pageText } from "../text/catalog.ts";
import type { Language } from "../text/language.ts";
import type { Message } from "../text/message.ts";
import { chartOf, sizeOf } from "./chart.ts";
import type { Card, Gauge, TimeShare } from "./view.ts";

/** Findings that keep even a green card open. */
const cautioned = ["fallback_too_small", "summarizer_down"];

function gauges({ context, route }: MemberReport, highAt: number, language: Language): Gauge[] {
  const { tokens } = context;
  if (tokens === null) return [];
  const gauge = (label: Message, model: string | null, window: number | null): Gauge => {
    const share = window ? tokens / window : null;
    const reading = window
      ? dashboardText.shareOf({ percent: Math.round((tokens / window) * 100), window })
      : dashboardText.windowUnknown();
    const level = (share ?? 0) >= 1 ? "over" : (share ?? 0) >= highAt ? "high" : "fine";
    return { label: label.in(language), model: model ?? "", share, level, reading: reading.in(language) };
  };
  return [
    gauge(dashboardText.primary(), route.config?.model ?? null, context.window),
    ...route.fallbacks.map(({ model, window }) => gauge(pageLabels.fallback(), model, window)),
  ];
}

function answeredBy({ runtime, config, fallbacks }: MemberReport["route"]): Card["answeredBy"] {
  if (!runtime?.model) return null;
  return {
    model: runtime.model,
    provider: runtime.provider ?? "",
    isFallback: !sameRoute(config, runtime) && fallbacks.some((route) => sameRoute(route, runtime)),
  };
}

/** For a slow Bot, the latest turn's waits, longest first. Another verdict may have outranked `slow`. */
function timeSpent(member: MemberReport, language: Language): TimeShare[] {
  if (!member.findings.some(({ code }) => code === "slow")) return [];
  const spent = longestWaits(member);
  const total = spent.reduce((sum, [, seconds]) => sum + seconds, 0);
  return spent.map(([on, seconds]) => ({
    label: pageText[`${on}Time`]().in(language),
    share: seconds / total,
    reading: pageText.seconds({ seconds: Math.round(seconds) }).in(language),
  }));
}

/** The figures on a Bot's card. `highAt` is the share of a window from which the diagnosis calls a context high. */
export function measurementsOf(
  member: MemberReport,
  highAt: number,
  language: Language,
): Pick<Card, "answeredBy" | "contextSize" | "gauges" | "cautions" | "chart" | "timeSpent"> {
  const { tokens } = member.context;
  return {
    answeredBy: answeredBy(member.route),
    contextSize: tokens === null ? null : sizeOf(tokens).in(language),
    gauges: gauges(member, highAt, language),
    cautions: member.findings.filter(({ code }) => cautioned.includes(code)).map(({ text }) => text.in(language)),
    chart: chartOf(member, language),
    timeSpent: timeSpent(member, language),
  };
}
